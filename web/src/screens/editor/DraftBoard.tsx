import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../../api/types";
import { Block } from "../../board/Block";
import { type Direction, STEP } from "../../board/directions";
import { Frame, Walls } from "../../board/Frame";
import {
  add,
  cellAt,
  cellUnder,
  contains,
  isGate,
  type Piece,
  type Point,
  parseLayout,
  piecesOf,
  pointAt,
  WALL,
} from "../../board/layout";
import { MarkLayer } from "../../board/Marks";
import { shake } from "../../board/motion";
import { pieceName } from "../../board/names";
import { outline } from "../../board/outline";
import { Tile } from "../../board/Tile";
import { pieceIn, styledTone } from "../../board/view";
import { t } from "../../i18n";
import { type Draft, UNKNOWN } from "./draft";
import { repeatedCells } from "./filling";
import { rectangle, SIZES } from "./placing";
import { type OnDrag, useStroke } from "./useStroke";
import "./draft.css";

const ARROWS: Record<string, Direction> = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };

interface Props {
  draft: Draft;
  view: View;
  /** The cell that the keyboard is on. */
  cursor: number;
  /** Shows the cursor even without the focus, with this written in it. */
  caret?: string;
  marked?: readonly string[];
  onCursor: (index: number) => void;
  onTap: (cell: Point) => void;
  onDrag?: OnDrag;
  /** Drawn over the pieces, in cells. */
  children?: ComponentChildren;
}

/** Shakes the board, to refuse an entry. */
export function shakeBoard(): void {
  const board = document.querySelector<HTMLElement>("[data-draft]");
  if (board) shake(board);
}

/** The cells that a drag is about to change. */
export function Ghost({ cells, blocked }: { cells: readonly Point[]; blocked: boolean }) {
  const once = new Map(cells.map((cell) => [`${cell.x} ${cell.y}`, cell]));
  return <path class={blocked ? "ghost blocked" : "ghost"} d={outline([...once.values()], 0.06)} />;
}

/** A board whose every cell is a button. The pieces beneath them are only a picture. */
export function DraftBoard({ draft, view, cursor, caret, marked, onCursor, onTap, onDrag, children }: Props) {
  const [layout, goal] = [parseLayout(draft.position), parseLayout(draft.goal)];
  const { kind, columns, rows, cells } = layout;
  const grid = useRef<HTMLFieldSetElement>(null);
  const stroke = useStroke(onTap, onDrag);

  const focusCell = (index: number) => grid.current?.querySelectorAll("button")[index]?.focus();
  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement)) focusCell(cursor);
  }, [cursor]);

  const cellOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, top, width, height } = grid.current?.getBoundingClientRect() ?? new DOMRect();
    return cellUnder({ x: ((clientX - left) / width) * columns, y: ((clientY - top) / height) * rows });
  };
  const press = (event: PointerEvent) => {
    if (event.button !== 0 || !event.isPrimary || !contains(layout, cellOf(event))) return;
    stroke.begin(cellOf(event));
    grid.current?.setPointerCapture(event.pointerId);
  };
  const follow = (event: PointerEvent) => {
    if (!event.isPrimary || !grid.current?.hasPointerCapture(event.pointerId)) return;
    stroke.reach(cellOf(event));
    if (event.type === "pointerup") stroke.end();
  };
  // With Shift held, the arrows drag.
  const steer = (event: KeyboardEvent, from: number) => {
    if (event.key === "Escape" || event.key === "Tab") stroke.end(true);
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    const to = add(pointAt(layout, from), STEP[way]);
    if (!contains(layout, to)) return;
    if (event.shiftKey && !stroke.isBegun()) stroke.begin(pointAt(layout, from));
    if (event.shiftKey) stroke.reach(to);
    focusCell(to.y * columns + to.x);
    onCursor(to.y * columns + to.x);
  };

  const contentName = (cell: string) => {
    if (kind === "tiles" && cell === UNKNOWN) return t("editor.cell.unknown");
    if (cell === WALL) return t("board.wall");
    return cell ? pieceName(view, cell) : t("board.gap");
  };
  const sayCell = (at: Point, cell: string) =>
    [
      t("board.at", { Name: contentName(cell), Row: at.y + 1, Column: at.x + 1 }),
      isGate(layout, at) && t("design.cell.gate"),
      kind === "blocks" && cellAt(goal, at) && t("design.cell.goal"),
    ]
      .filter(Boolean)
      .join(" ");
  const draw = (piece: Piece) => {
    const tone = styledTone(view, piece.id);
    if (kind === "tiles") {
      const again = cells.indexOf(piece.id) !== piece.y * columns + piece.x;
      const key = again ? `${piece.id} ${piece.x} ${piece.y}` : piece.id;
      return <Tile key={key} {...{ piece, goal, tone }} label="" faceDown={false} picture={null} />;
    }
    const role = pieceIn(view, piece.id)?.role;
    const key = `${piece.id}${piece.width}${piece.height}`;
    return <Block key={key} {...{ layout, piece, role, tone }} label="" leaving={false} />;
  };
  // A number that was entered twice is two tiles, where a letter would be one block.
  const tileAt = (cell: string, index: number) =>
    cell && cell !== UNKNOWN ? [rectangle(cell, pointAt(layout, index), SIZES.single)] : [];
  const pieces = kind === "tiles" ? cells.flatMap(tileAt) : piecesOf(layout);
  const repeated = kind === "tiles" ? repeatedCells(layout) : [];

  return (
    <div class="board-space">
      <Frame {...{ layout, view }} data-live="" data-draft={draft.position}>
        <div class="board-field">
          <fieldset
            ref={grid}
            class="draft-cells"
            data-tone="blue"
            aria-label={t("board.label", { Columns: columns, Rows: rows })}
            onPointerDown={press}
            onPointerMove={follow}
            onPointerUp={follow}
            // Otherwise Chrome takes a quick stroke for a fling, and spends the next tap on stopping it.
            onTouchMove={(event) => event.touches.length === 1 && event.cancelable && event.preventDefault()}
            onPointerCancel={() => stroke.end(true)}
            onKeyUp={(event) => event.key === "Shift" && stroke.end()}
          >
            {cells.map((cell, index) => (
              <button
                key={index}
                type="button"
                tabIndex={index === cursor ? 0 : -1}
                aria-label={sayCell(pointAt(layout, index), cell)}
                aria-current={caret !== undefined && index === cursor}
                data-vacant={cell === (kind === "tiles" ? UNKNOWN : "") ? "" : undefined}
                data-repeated={repeated.includes(index) ? "" : undefined}
                data-typed={index === cursor && caret ? caret : undefined}
                onKeyDown={(event) => steer(event, index)}
                onClick={(event) => event.detail === 0 && onTap(pointAt(layout, index))}
              />
            ))}
          </fieldset>
          <div inert>
            <Walls layout={layout} />
            {pieces.sort((a, b) => a.id.localeCompare(b.id)).map(draw)}
            <MarkLayer {...{ layout, goal, view }} marks={{ pieces: marked }} />
            <svg class="marks" data-tone="blue" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
              {children}
            </svg>
          </div>
        </div>
      </Frame>
    </div>
  );
}
