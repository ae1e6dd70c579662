import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../../api/types";
import { Block } from "../../board/Block";
import { type Direction, STEP } from "../../board/directions";
import { Frame, Walls } from "../../board/Frame";
import {
  add,
  cellUnder,
  contains,
  type Piece,
  type Point,
  parseLayout,
  pieceAt,
  piecesOf,
  pointAt,
  same,
  WALL,
} from "../../board/layout";
import { MarkLayer } from "../../board/Marks";
import { shake } from "../../board/motion";
import { pieceName } from "../../board/names";
import { Tile } from "../../board/Tile";
import { pieceIn, styledTone } from "../../board/view";
import { t } from "../../i18n";
import { type Draft, UNKNOWN } from "./draft";
import { repeatedCells } from "./filling";
import { rectangle, SIZES } from "./placing";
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
  /** Follows a drag from one cell to another, until it is `done`. It ends where it began if cancelled. */
  onDrag?: (from: Point, to: Point, done: boolean) => void;
  /** Drawn over the pieces, in cells. */
  children?: ComponentChildren;
}

/** Shakes the board, to refuse an entry. */
export function shakeBoard(): void {
  const board = document.querySelector<HTMLElement>("[data-draft]");
  if (board) shake(board);
}

/** A board whose every cell is a button. The pieces beneath them are only a picture. */
export function DraftBoard({ draft, view, cursor, caret, marked, onCursor, onTap, onDrag, children }: Props) {
  const [layout, goal] = [parseLayout(draft.position), parseLayout(draft.goal)];
  const { kind, columns, rows, cells } = layout;
  const grid = useRef<HTMLFieldSetElement>(null);
  const pressed = useRef<Point>(undefined);

  const focusCell = (index: number) => grid.current?.querySelectorAll("button")[index]?.focus();
  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement)) focusCell(cursor);
  }, [cursor]);

  const cellOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, top, width, height } = grid.current?.getBoundingClientRect() ?? new DOMRect();
    return cellUnder({ x: ((clientX - left) / width) * columns, y: ((clientY - top) / height) * rows });
  };
  const press = (event: PointerEvent) => {
    if (event.button !== 0 || !event.isPrimary) return;
    pressed.current = cellOf(event);
    grid.current?.setPointerCapture(event.pointerId);
  };
  const follow = (event: PointerEvent) => {
    const [from, done] = [pressed.current, event.type !== "pointermove"];
    if (!from || !event.isPrimary) return;
    if (done) pressed.current = undefined;
    const to = event.type === "pointercancel" ? from : cellOf(event);
    onDrag?.(from, to, done);
    if (event.type === "pointerup" && same(from, to) && contains(layout, to)) onTap(to);
  };
  const steer = (event: KeyboardEvent, from: number) => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    const to = add(pointAt(layout, from), STEP[way]);
    if (!contains(layout, to)) return;
    focusCell(to.y * columns + to.x);
    onCursor(to.y * columns + to.x);
  };

  const sayCell = (at: Point, cell: string) => {
    const special = { [UNKNOWN]: t("editor.cell.unknown"), [WALL]: t("board.wall") }[cell];
    const Name = special ?? (pieceAt(layout, at) ? pieceName(view, cell) : t("board.gap"));
    return t("board.at", { Name, Row: at.y + 1, Column: at.x + 1 });
  };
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
            onPointerCancel={follow}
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
