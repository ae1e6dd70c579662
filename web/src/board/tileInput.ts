import { settings } from "../state/session";
import { type Direction, directionOf, OPPOSITE } from "./directions";
import type { Input, Surface } from "./input";
import { cellUnder, findPiece, type Point, same } from "./layout";
import { pushFrom, pushToward, swipePush } from "./tiles";

/** In tiles. */
const SWIPE = 1 / 3;

export class TileInput implements Input {
  /** Where each finger came down, until it has swiped: fast players use two thumbs. */
  private readonly touches = new Map<number, Point>();
  private hovered?: Point;

  constructor(private readonly surface: Surface) {}

  press(pointer: number, at: Point): void {
    if (settings.value.hover) this.push(cellUnder(at));
    else this.touches.set(pointer, at);
  }

  glide(pointer: number, at: Point): void {
    if (settings.value.hover) this.hover(cellUnder(at));
    const from = this.touches.get(pointer);
    if (!from) return;
    const way = { x: at.x - from.x, y: at.y - from.y };
    if (Math.max(Math.abs(way.x), Math.abs(way.y)) < SWIPE) return;
    this.touches.delete(pointer);
    this.play(swipePush(this.surface.layout(), cellUnder(from), directionOf(way)));
  }

  release(pointer: number, at?: Point): void {
    if (at) this.glide(pointer, at);
    const from = this.touches.get(pointer);
    this.touches.delete(pointer);
    if (from && at) this.push(cellUnder(from));
  }

  steer(direction: Direction): void {
    const way = settings.value.reverse_arrows ? OPPOSITE[direction] : direction;
    this.play(pushToward(this.surface.layout(), way));
  }

  select(): void {
    // Tiles move without being taken first.
  }

  choose(id: string): void {
    const tile = findPiece(this.surface.layout(), id);
    if (tile) this.push(tile);
  }

  /** Only entering a cell counts, or a resting pointer would fight the keys and undo. */
  private hover(cell: Point): void {
    if (this.hovered && same(cell, this.hovered)) return;
    this.hovered = cell;
    this.push(cell);
  }

  private push(cell: Point): void {
    this.play(pushFrom(this.surface.layout(), cell));
  }

  private play(move?: string): void {
    if (move) this.surface.play(move);
  }
}
