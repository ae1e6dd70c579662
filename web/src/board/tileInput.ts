import { context } from "./context";
import { type Direction, directionOf, OPPOSITE } from "./directions";
import type { BoardAccess, Input } from "./input";
import { cellUnder, findPiece, type Point, same } from "./layout";
import { pushFrom, pushToward, swipePush } from "./tiles";

/** How far, in cells, a finger must move to swipe. */
const SWIPE_DISTANCE = 1 / 3;

export class TileInput implements Input {
  /** Where each finger came down, until it has swiped: fast players use two thumbs. */
  private readonly touches = new Map<number, Point>();
  private hovered?: Point;

  constructor(private readonly board: BoardAccess) {}

  press(pointer: number, at: Point): void {
    if (context.settings().hover) this.push(cellUnder(at));
    else this.touches.set(pointer, at);
  }

  movePointer(pointer: number, at: Point): void {
    if (context.settings().hover) this.hover(cellUnder(at));
    const from = this.touches.get(pointer);
    if (!from) return;
    const way = { x: at.x - from.x, y: at.y - from.y };
    if (Math.max(Math.abs(way.x), Math.abs(way.y)) < SWIPE_DISTANCE) return;
    this.touches.delete(pointer);
    this.board.play(swipePush(this.board.layout(), cellUnder(from), directionOf(way)));
  }

  release(pointer: number, at?: Point): void {
    if (at) this.movePointer(pointer, at);
    const from = this.touches.get(pointer);
    this.touches.delete(pointer);
    if (from && at) this.push(cellUnder(from));
  }

  steer(direction: Direction): void {
    const way = context.settings().reverse_arrows ? OPPOSITE[direction] : direction;
    this.board.play(pushToward(this.board.layout(), way));
  }

  select(): void {
    // Tiles move without being taken first.
  }

  choose(id: string): void {
    const tile = findPiece(this.board.layout(), id);
    if (tile) this.push(tile);
  }

  /** Only entering a cell counts, or a resting pointer would reverse moves made by keys and undo. */
  private hover(cell: Point): void {
    if (this.hovered && same(cell, this.hovered)) return;
    this.hovered = cell;
    this.push(cell);
  }

  private push(cell: Point): void {
    this.board.play(pushFrom(this.board.layout(), cell));
  }
}
