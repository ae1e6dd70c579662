import { type ReadonlySignal, signal } from "@preact/signals";
import { moveCursor, startingCursor } from "./cursor";
import type { Direction } from "./directions";
import type { Input } from "./input";
import { cellUnder, type Layout, type Point, pieceAt } from "./layout";

/** Reports the piece that is tapped, or selected under the cursor, and moves nothing. */
export class PickInput implements Input {
  /** Null until a key is used. */
  readonly cursor = signal<Point | null>(null);
  private readonly pressed = new Set<number>();

  constructor(
    private readonly layout: ReadonlySignal<Layout>,
    readonly choose: (id: string) => void,
  ) {}

  press(pointer: number): void {
    this.cursor.value = null;
    this.pressed.add(pointer);
  }

  movePointer(): void {
    // Only where a pointer is let go counts.
  }

  release(pointer: number, at?: Point): void {
    const wasPressed = this.pressed.delete(pointer);
    if (wasPressed && at) this.pick(cellUnder(at));
  }

  steer(direction: Direction): void {
    const layout = this.layout.peek();
    this.cursor.value = moveCursor(layout, this.cursor.value ?? startingCursor(layout), direction);
  }

  select(): void {
    this.cursor.value ??= startingCursor(this.layout.peek());
    this.pick(this.cursor.value);
  }

  private pick(cell: Point): void {
    const piece = pieceAt(this.layout.peek(), cell);
    if (piece) this.choose(piece.id);
  }
}
