import { batch, computed, signal } from "@preact/signals";
import { openSides, tapDirection } from "./blocks";
import { context } from "./context";
import { moveCursor, startingCursor } from "./cursor";
import type { Direction } from "./directions";
import { Drag } from "./drag";
import type { BoardAccess, Input } from "./input";
import { add, cellUnder, findPiece, type Layout, type Piece, type Point, pieceAt } from "./layout";
import { blockMove } from "./moves";

/** How far, in cells, a finger may move and still be tapping. It is more where the cells are small. */
const tapTolerance = ({ columns }: Layout) => Math.min(Math.max(0.15, columns * 0.02), 0.45);

interface Press {
  pointer: number;
  from: Point;
  drag: Drag;
  dragging: boolean;
}

export class BlockInput implements Input {
  readonly held = signal<string | null>(null);
  /** Null until a key is used, and while a piece is held. */
  readonly cursor = signal<Point | null>(null);
  readonly dragged = signal<{ drag: Drag; at: Point } | null>(null);
  readonly draggedId = computed(() => this.dragged.value?.drag.piece.id);
  /** A new object each time that the player tries to move a blocked piece. */
  readonly refused = signal<{ id: string } | null>(null);
  private pressed?: Press;

  constructor(private readonly board: BoardAccess) {}

  press(pointer: number, at: Point): void {
    // A second touch is ignored during a drag, since it may be a palm. Otherwise it completes the first tap.
    if (this.pressed?.dragging && this.pressed.pointer !== pointer) return;
    if (this.pressed)
      this.release(this.pressed.pointer, this.pressed.dragging ? undefined : this.pressed.from);
    const layout = this.board.layout();
    const piece = pieceAt(layout, cellUnder(at));
    if (!piece) return;
    this.choose(piece.id);
    this.pressed = { pointer, from: at, drag: new Drag(layout, piece, at), dragging: false };
  }

  movePointer(pointer: number, at: Point): void {
    const pressed = this.pressed;
    if (pressed?.pointer !== pointer) return;
    pressed.dragging ||=
      Math.hypot(at.x - pressed.from.x, at.y - pressed.from.y) > tapTolerance(pressed.drag.layout);
    if (!pressed.dragging) return;
    pressed.drag.follow(at);
    this.dragged.value = { drag: pressed.drag, at: pressed.drag.shown };
  }

  release(pointer: number, at?: Point): void {
    const pressed = this.pressed;
    if (pressed?.pointer !== pointer) return;
    batch(() => {
      if (at) this.movePointer(pointer, at);
      this.pressed = undefined;
      this.dragged.value = null;
      const { layout, piece } = pressed.drag;
      if (layout !== this.board.layout()) return;
      if (openSides(layout, piece).length === 0) this.refused.value = { id: piece.id };
      else if (pressed.dragging) this.board.play(pressed.drag.move());
      else if (at) this.step(piece, tapDirection(layout, piece, pressed.from, context.settings().tap_assist));
    });
  }

  /** Gives up a pointer, unless it is on a piece that can move. */
  surrender(pointer: number): boolean {
    const pressed = this.pressed;
    if (pressed?.pointer !== pointer) return true;
    if (openSides(pressed.drag.layout, pressed.drag.piece).length > 0) return false;
    this.pressed = undefined;
    this.dragged.value = null;
    return true;
  }

  steer(direction: Direction): void {
    if (this.pressed) this.release(this.pressed.pointer);
    const layout = this.board.layout();
    const piece = findPiece(layout, this.held.value);
    if (!piece)
      this.cursor.value = moveCursor(layout, this.cursor.value ?? startingCursor(layout), direction);
    else if (openSides(layout, piece).includes(direction)) this.step(piece, direction);
    else this.refused.value = { id: piece.id };
  }

  select(): void {
    const layout = this.board.layout();
    const held = findPiece(layout, this.held.value);
    const cursor = held?.shape[0] ? add(held, held.shape[0]) : (this.cursor.value ?? startingCursor(layout));
    const taken = held ? undefined : pieceAt(layout, cursor);
    this.setSelection(taken?.id ?? null, taken ? null : cursor);
    if (taken && openSides(layout, taken).length === 0) this.refused.value = { id: taken.id };
  }

  choose(id: string): void {
    this.setSelection(id, null);
  }

  private setSelection(held: string | null, cursor: Point | null): void {
    batch(() => {
      this.held.value = held;
      this.cursor.value = cursor;
    });
  }

  private step(piece: Piece, direction?: Direction): void {
    this.board.play(direction && blockMove(piece.id, [direction]));
  }
}
