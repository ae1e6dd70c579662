import type { TileColours, View } from "../api/types";
import { type Piece, parseLayout, piecesOf, pointsOf, WALL } from "./layout";
import { lettering } from "./names";
import { outline } from "./outline";
import { pieceIn, toneOf } from "./view";
import "./tones";

const FRAME = 0.24;
const RIM = 0.06;

interface Props {
  position: string;
  view: View;
  /** Writes the names on the blocks, for a picture large enough to read. */
  lettered?: boolean;
  colours?: TileColours;
  /** Dims all pieces but these. */
  only?: readonly string[];
}

/** `size` is in hundredths of a cell, since browsers misplace text that is a fraction of a unit high. */
function Label({ piece, lines, size }: { piece: Piece; lines: string[]; size: number }) {
  return (
    <text transform={`translate(${piece.width / 2} ${piece.height / 2}) scale(0.01)`} font-size={size}>
      {lines.map((line, index) => (
        <tspan key={index} x="0" y={(index - (lines.length - 1) / 2) * size * 1.25}>
          {line}
        </tspan>
      ))}
    </text>
  );
}

function Name({ piece, role }: { piece: Piece; role?: string }) {
  if (!role) return null;
  const { brush } = lettering(role);
  const lines = piece.height > piece.width ? [...brush] : [brush];
  return (
    <g class="brush">
      <Label piece={piece} lines={lines} size={piece.shape.length > 2 ? 72 : 50} />
    </g>
  );
}

/** A small still picture of a position, for lists. */
export function Thumbnail({ position, view, lettered, colours = "rows", only }: Props) {
  const layout = parseLayout(position);
  const { columns, rows } = layout;
  const { exit, numbered } = view;
  const box = (margin: number) => ({
    x: -margin,
    y: -margin,
    width: columns + 2 * margin,
    height: rows + 2 * margin,
  });
  return (
    <svg class="thumbnail" viewBox={Object.values(box(FRAME)).join(" ")} aria-hidden="true">
      <rect {...box(FRAME)} rx={FRAME} fill="#5b3523" />
      <rect {...box(RIM)} rx={RIM} fill="#2b1a12" />
      {exit && <rect x={exit.column} y={rows + RIM} width={exit.width} height={FRAME} fill="#cdbfa6" />}
      <path d={outline(pointsOf(layout, WALL), 0)} fill="#5b3523" />
      {piecesOf(layout).map((piece) => (
        <g
          key={piece.id}
          transform={`translate(${piece.x} ${piece.y})`}
          data-tone={toneOf(view, piece.id, colours)}
          opacity={only?.includes(piece.id) === false ? 0.22 : undefined}
        >
          <path d={outline(piece.shape, 0.045, 0.14)} />
          {numbered && <Label piece={piece} lines={[piece.id]} size={piece.id.length > 2 ? 40 : 52} />}
          {lettered && <Name piece={piece} role={pieceIn(view, piece.id)?.role} />}
        </g>
      ))}
    </svg>
  );
}
