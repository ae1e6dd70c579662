import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Block } from "../../board/Block";
import { type Direction, STEP } from "../../board/directions";
import {
  add,
  cellUnder,
  contains,
  gateOf,
  type Piece,
  type Point,
  parseLayout,
  pieceAt,
  piecesOf,
  pointAt,
  pointsOf,
  same,
  WALL,
} from "../../board/layout";
import { MarkLayer } from "../../board/Marks";
import { shake, slideMs } from "../../board/motion";
import { pieceName } from "../../board/names";
import { outline } from "../../board/outline";
import { Tile } from "../../board/Tile";
import { blockTone, tileTone } from "../../board/tones";
import { t } from "../../i18n";
import { settings } from "../../state/session";
import { type Draft, UNKNOWN } from "./draft";
import { repeatedCells } from "./filling";
import { rectangle, SIZES } from "./placing";
import "../../board/tones.css";
import "../../board/board.css";
import "../../board/pieces.css";
import "./draft.css";

const ARROWS: Record<string, Direction> = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };

interface Props {
  draft: Draft;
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

/** Answers an entry that cannot be made. */
export function shakeBoard(): void {
  const board = document.querySelector<HTMLElement>("[data-draft]");
  if (board) shake(board);
}

/** A board whose every cell is a button. The pieces beneath them are only a picture. */
export function DraftBoard({ draft, cursor, caret, marked, onCursor, onTap, onDrag, children }: Props) {
  const [layout, goal] = [parseLayout(draft.position), parseLayout(draft.goal)];
  const { kind, columns, rows, cells } = layout;
  const { piece_style, tile_colours } = settings.value;
  const gate = kind === "blocks" ? gateOf(goal) : undefined;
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
    const Name = special ?? (pieceAt(layout, at) ? pieceName(layout, cell, draft.roles) : t("board.gap"));
    return t("board.at", { Name, Row: at.y + 1, Column: at.x + 1 });
  };
  const draw = (piece: Piece) => {
    const [role, plain] = [draft.roles[piece.id], piece_style === "plain"];
    if (kind === "tiles") {
      const tone = plain ? "grey" : tileTone(piece.id, goal, tile_colours);
      const again = cells.indexOf(piece.id) !== piece.y * columns + piece.x;
      const key = again ? `${piece.id} ${piece.x} ${piece.y}` : piece.id;
      return <Tile key={key} {...{ piece, goal, tone }} label="" faceDown={false} picture={null} />;
    }
    const tone = plain ? "grey" : blockTone(piece, goal, role);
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
      <div
        class="board"
        data-live=""
        data-draft={draft.position}
        style={{
          "--columns": columns,
          "--rows": rows,
          "--digits": String(cells.length - 1).length,
          "--slide": `${slideMs()}ms`,
        }}
      >
        {gate && <div class="gate" style={{ "--x": gate.x, "--width": gate.width }} />}
        <div class="board-field">
          <fieldset
            ref={grid}
            class="draft-cells"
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
            <svg class="walls" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
              <path d={outline(pointsOf(layout, WALL), 0.026)} />
            </svg>
            {pieces.sort((a, b) => a.id.localeCompare(b.id)).map(draw)}
            <MarkLayer
              layout={layout}
              marks={{ pieces: marked }}
              goal={kind === "blocks" && !gate ? goal : undefined}
            />
            <svg class="marks" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
              {children}
            </svg>
          </div>
        </div>
      </div>
    </div>
  );
}
