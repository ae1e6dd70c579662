import { batch, signal } from "@preact/signals";
import { settings } from "../state/session";
import { openSides, tapDirection } from "./blocks";
import { moveCursor, startingCursor } from "./cursor";
import type { Direction } from "./directions";
import { Drag } from "./drag";
import type { Input, Surface } from "./input";
import { add, cellUnder, findPiece, type Piece, type Point, pieceAt } from "./layout";
import { blockMove } from "./moves";

/** How far, in cells, a finger may wander and still be tapping. */
const TAP_SLOP = 0.15;

interface Grip {
  pointer: number;
  from: Point;
  drag: Drag;
  wandered: boolean;
}

export class BlockInput implements Input {
  readonly held = signal<string | null>(null);
  /** Null until a key is used, and while a piece is held. */
  readonly cursor = signal<Point | null>(null);
  readonly dragged = signal<{ drag: Drag; at: Point } | null>(null);
  /** A new value each time that a piece would not go. */
  readonly refused = signal<{ id: string } | null>(null);
  private grip?: Grip;

  constructor(private readonly surface: Surface) {}

  press(pointer: number, at: Point): void {
    // A palm must not take the piece from the finger that drags it; a second thumb ends the first's tap.
    if (this.grip?.wandered && this.grip.pointer !== pointer) return;
    if (this.grip) this.release(this.grip.pointer, this.grip.wandered ? undefined : this.grip.from);
    const layout = this.surface.layout();
    const piece = pieceAt(layout, cellUnder(at));
    if (!piece) return;
    this.choose(piece.id);
    this.grip = { pointer, from: at, drag: new Drag(layout, piece, at), wandered: false };
  }

  glide(pointer: number, at: Point): void {
    const grip = this.grip;
    if (grip?.pointer !== pointer) return;
    grip.wandered ||= Math.hypot(at.x - grip.from.x, at.y - grip.from.y) > TAP_SLOP;
    if (!grip.wandered) return;
    grip.drag.follow(at);
    this.dragged.value = { drag: grip.drag, at: grip.drag.shown };
  }

  release(pointer: number, at?: Point): void {
    const grip = this.grip;
    if (grip?.pointer !== pointer) return;
    batch(() => {
      if (at) this.glide(pointer, at);
      this.grip = undefined;
      this.dragged.value = null;
      const { layout, piece } = grip.drag;
      if (layout !== this.surface.layout()) return;
      if (openSides(layout, piece).length === 0) this.refused.value = { id: piece.id };
      else if (grip.wandered) this.play(grip.drag.move());
      else if (at) this.step(piece, tapDirection(layout, piece, grip.from, settings.value.tap_assist));
    });
  }

  steer(direction: Direction): void {
    if (this.grip) this.release(this.grip.pointer);
    const layout = this.surface.layout();
    const piece = findPiece(layout, this.held.value);
    if (!piece)
      this.cursor.value = moveCursor(layout, this.cursor.value ?? startingCursor(layout), direction);
    else if (openSides(layout, piece).includes(direction)) this.step(piece, direction);
    else this.refused.value = { id: piece.id };
  }

  select(): void {
    const layout = this.surface.layout();
    const held = findPiece(layout, this.held.value);
    const cursor = held?.shape[0] ? add(held, held.shape[0]) : (this.cursor.value ?? startingCursor(layout));
    const taken = held ? undefined : pieceAt(layout, cursor);
    this.point(taken?.id ?? null, taken ? null : cursor);
    if (taken && openSides(layout, taken).length === 0) this.refused.value = { id: taken.id };
  }

  choose(id: string): void {
    this.point(id, null);
  }

  private point(held: string | null, cursor: Point | null): void {
    batch(() => {
      this.held.value = held;
      this.cursor.value = cursor;
    });
  }

  private step(piece: Piece, direction?: Direction): void {
    this.play(direction && blockMove(piece.id, [direction]));
  }

  private play(move?: string): void {
    if (move) this.surface.play(move);
  }
}
