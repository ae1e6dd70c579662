import { useId } from "preact/hooks";
import type { Piece as Look } from "../api/types";
import { Car } from "./Car";
import { add, isRectangle, type Piece, type Point } from "./layout";
import { lettering } from "./names";
import { outline } from "./outline";

const GAP = 0.026;

/** The middle of a rectangle, or of the cell of another shape that is nearest to its centre. */
export function labelPlace(piece: Piece): Point {
  if (isRectangle(piece)) return { x: piece.width / 2, y: piece.height / 2 };
  const spread = (cell: Point) =>
    piece.shape.reduce((sum, { x, y }) => sum + Math.hypot(x - cell.x, y - cell.y), 0);
  const [cell] = piece.shape.map((at) => ({ at, spread: spread(at) })).sort((a, b) => a.spread - b.spread);
  return add(cell?.at ?? piece, { x: 0.5, y: 0.5 });
}

/** Two arrowheads along the line on which a block moves, one on either side of its label. */
export function AxisSign({ piece, axis }: { piece: Piece; axis: NonNullable<Look["axis"]> }) {
  const { x, y } = labelPlace(piece);
  const across = axis === "horizontal";
  const reach = (isRectangle(piece) ? (across ? x : y) : 0.5) - 0.22;
  return (
    <path
      class="axis-sign"
      transform={`translate(${x} ${y}) rotate(${across ? 0 : 90})`}
      d={`M${reach} -.11l.11 .11-.11 .11M${-reach} -.11l-.11 .11 .11 .11`}
    />
  );
}

/** A patch of the gates' stripes, in the last cell of a block that may cross them. */
export function PassSign({ piece, weight }: { piece: Piece; weight: number }) {
  const { x, y } = piece.shape.at(-1) ?? piece;
  return (
    <g
      class="pass-sign"
      transform={`translate(${x + 0.88} ${y + 0.85}) scale(${weight}) translate(-0.3 -0.19)`}
    >
      <rect width="0.3" height="0.19" rx="0.04" />
      <path d="M.05 .15l.06-.11M.12 .15l.06-.11M.19 .15l.06-.11" />
    </g>
  );
}

function Wood({ piece, weight }: { piece: Piece; weight: number }) {
  const paint = useId();
  const shape = outline(piece.shape, GAP * Math.sqrt(weight), 0.12);
  const squeezed = (top: number, bottom: number) =>
    `translate(0 ${top}) scale(1 ${1 - (top + bottom) / piece.height})`;
  return (
    <>
      <linearGradient id={paint} x2="0" y2="1">
        <stop class="top" />
        <stop class="bottom" offset="1" />
      </linearGradient>
      <path class="edge" d={shape} />
      <path class="shine" d={shape} transform={squeezed(0, 0.08)} />
      <path fill={`url(#${paint})`} d={shape} transform={squeezed(0.018, 0.042)} />
    </>
  );
}

interface Props {
  piece: Piece;
  role?: string;
  /** Its `mark` is the one to draw. */
  look: Pick<Look, "mark" | "axis" | "car">;
  passes: boolean;
  /** Enlarges the details where the cells are small. */
  weight: number;
}

/** What a block shows: its body, its name or its mark, and the rules that bind it. */
export function Face({ piece, role, look: { mark, axis, car }, passes, weight }: Props) {
  const { width, height } = piece;
  const { x, y } = labelPlace(piece);
  const place = { left: `${(x / width) * 100}%`, top: `${(y / height) * 100}%` };
  const name = role ? lettering(role) : undefined;
  return (
    <>
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        {car ? <Car piece={piece} /> : <Wood {...{ piece, weight }} />}
        {axis && !car && <AxisSign {...{ piece, axis }} />}
        {passes && <PassSign {...{ piece, weight }} />}
      </svg>
      {name && (
        <span class="block-name" data-form={`${width}x${height}`} style={place} aria-hidden="true">
          {/* Drawn by CSS, so that the Chinese stays out of the accessible name in English. */}
          <span class="brush" data-words={name.brush} />
          {name.caption && <small>{name.caption}</small>}
        </span>
      )}
      {mark && (
        <span
          class="block-mark"
          data-mark={mark}
          data-place={name ? "corner" : car && (width > height ? "across" : "down")}
          style={name ? undefined : place}
          aria-hidden="true"
        />
      )}
    </>
  );
}
