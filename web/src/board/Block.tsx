import { useComputed, useSignalEffect } from "@preact/signals";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { BlockInput } from "./blockInput";
import { routeTo } from "./blocks";
import { isRectangle, type Layout, type Piece, type Point } from "./layout";
import { animateThrough, shake, slideMs, transformOf } from "./motion";
import { cornersAlong } from "./moves";
import { lettering } from "./names";
import { outline } from "./outline";
import type { Tone } from "./tones";

const GAP = 0.026;
const DRAG_CORNER_MS = 50;

interface Props {
  layout: Layout;
  piece: Piece;
  tone: Tone;
  role?: string;
  label: string;
  input?: BlockInput;
  leaving: boolean;
  /** Left out while the board takes no input. */
  onChoose?: (id: string) => void;
}

/** The middle of a rectangle, or of the cell of another shape that is nearest to its centre. */
function labelPlace(piece: Piece): Point {
  if (isRectangle(piece)) return { x: piece.width / 2, y: piece.height / 2 };
  const spread = (cell: Point) =>
    piece.shape.reduce((sum, { x, y }) => sum + Math.hypot(x - cell.x, y - cell.y), 0);
  const { x, y } = piece.shape.reduce((best, cell) => (spread(cell) < spread(best) ? cell : best));
  return { x: x + 0.5, y: y + 0.5 };
}

function Face({ piece, role }: Pick<Props, "piece" | "role">) {
  const paint = useId();
  const { width, height } = piece;
  const shape = outline(piece.shape, GAP, 0.12);
  const { brush, caption } = role ? lettering(role) : { brush: piece.id, caption: undefined };
  const { x, y } = labelPlace(piece);
  const squeezed = (top: number, bottom: number) =>
    `translate(0 ${top}) scale(1 ${1 - (top + bottom) / height})`;
  return (
    <>
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <linearGradient id={paint} x2="0" y2="1">
          <stop class="top" />
          <stop class="bottom" offset="1" />
        </linearGradient>
        <path class="edge" d={shape} />
        <path class="shine" d={shape} transform={squeezed(0, 0.08)} />
        <path fill={`url(#${paint})`} d={shape} transform={squeezed(0.018, 0.042)} />
      </svg>
      <span
        class="block-name"
        data-form={role && `${width}x${height}`}
        style={{ left: `${(x / width) * 100}%`, top: `${(y / height) * 100}%` }}
        aria-hidden="true"
      >
        {/* Drawn by CSS, so that the Chinese stays out of the accessible name in English. */}
        <span class="brush" data-words={brush} />
        {caption && <small>{caption}</small>}
      </span>
    </>
  );
}

export function Block({ layout, piece, tone, role, label, input, leaving, onChoose }: Props) {
  const element = useRef<HTMLButtonElement>(null);
  const mine = useComputed(() =>
    input?.dragged.value?.drag.piece.id === piece.id ? input.dragged.value : null,
  );
  const dragged = mine.value?.drag.layout === layout ? mine.value : null;
  const at: Point = dragged?.at ?? piece;

  // A transition would cut a corner through the neighbours, so a path with a bend is animated point by point.
  const last = useRef(at);
  useLayoutEffect(() => {
    const from = last.current;
    last.current = at;
    if (!element.current || from.x === at.x || from.y === at.y || slideMs() === 0) return;
    const bend = dragged?.drag.bend(from, at);
    const back = dragged ? undefined : routeTo(layout, piece, from);
    if (bend) animateThrough(element.current, piece, [from, bend], DRAG_CORNER_MS);
    if (back)
      animateThrough(
        element.current,
        piece,
        cornersAlong(piece, back.path).slice(1).reverse(),
        slideMs() * 1.5,
      );
  });
  useSignalEffect(() => {
    if (input?.refused.value?.id === piece.id && element.current) shake(element.current);
  });

  return (
    <button
      ref={element}
      type="button"
      class="piece block"
      data-piece={piece.id}
      data-tone={tone}
      data-dragged={dragged ? "" : undefined}
      data-leaving={leaving ? "" : undefined}
      tabIndex={onChoose ? 0 : -1}
      aria-label={label}
      aria-pressed={onChoose && input?.held.value === piece.id}
      style={{ "--width": piece.width, "--height": piece.height, transform: transformOf(piece, at) }}
      onFocus={() => onChoose?.(piece.id)}
      onClick={(event) => event.detail === 0 && onChoose?.(piece.id)}
    >
      <Face piece={piece} role={role} />
    </button>
  );
}
