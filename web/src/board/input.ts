import type { Direction } from "./directions";
import type { Layout, Point } from "./layout";

/** What an input needs of the board. */
export interface BoardAccess {
  /** The position at this instant, which may be ahead of what is drawn. */
  layout(): Layout;
  /** Does nothing without a move. */
  play(move?: string): void;
}

/** Turns pointers and keys into moves. Points are in cells, with fractions. */
export interface Input {
  press(pointer: number, at: Point): void;
  movePointer(pointer: number, at: Point): void;
  /** Without a point, the browser cancelled the pointer, which is no tap. */
  release(pointer: number, at?: Point): void;
  /** A direction key was pressed. */
  steer(direction: Direction): void;
  /** The select key was pressed. */
  select(): void;
  /** A piece was chosen without a pointer: by Tab or by a screen reader. */
  choose(id: string): void;
}
