import type { TileColours } from "../api/types";
import { gateOf, type Piece, parseLayout, piecesOf, pointsOf, WALL } from "./layout";
import type { Roles } from "./names";
import { outline } from "./outline";
import { blockTone, tileTone } from "./tones";
import "./tones.css";

const FRAME = 0.24;
const RIM = 0.06;

interface Props {
  position: string;
  goal: string;
  roles?: Roles;
  colours?: TileColours;
}

/** A small still picture of a position, for lists. */
export function Thumbnail({ position, goal, roles, colours = "rows" }: Props) {
  const layout = parseLayout(position);
  const target = parseLayout(goal);
  const { columns, rows } = layout;
  const gate = gateOf(target);
  const toneOf = (piece: Piece) =>
    layout.kind === "tiles"
      ? tileTone(piece.id, target, colours)
      : blockTone(piece, target, roles?.[piece.id]);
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
      {gate && <rect x={gate.x} y={rows + RIM} width={gate.width} height={FRAME} fill="#cdbfa6" />}
      <path d={outline(pointsOf(layout, WALL), 0)} fill="#5b3523" />
      {piecesOf(layout).map((piece) => (
        <g key={piece.id} transform={`translate(${piece.x} ${piece.y})`}>
          <path d={outline(piece.shape, 0.045, 0.14)} data-tone={toneOf(piece)} />
          {layout.kind === "tiles" && (
            <text x="0.5" y="0.5" font-size={piece.id.length > 2 ? 0.4 : 0.52}>
              {piece.id}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}
