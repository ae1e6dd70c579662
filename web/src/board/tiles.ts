import { type Direction, directionOf, STEP } from "./directions";
import { contains, EMPTY, type Layout, type Point, pointAt, same } from "./layout";

export function blankOf(layout: Layout): Point {
  return pointAt(layout, layout.cells.indexOf(EMPTY));
}

/** The cell of the tile that a push of `length` tiles starts from. */
export function runStart(layout: Layout, direction: Direction, length: number): Point {
  const blank = blankOf(layout);
  return { x: blank.x - STEP[direction].x * length, y: blank.y - STEP[direction].y * length };
}

/** The push that slides this tile, and those between, toward the blank. */
export function pushFrom(layout: Layout, cell: Point): string | undefined {
  const blank = blankOf(layout);
  const inLine = cell.x === blank.x || cell.y === blank.y;
  if (!inLine || same(cell, blank) || !contains(layout, cell)) return undefined;
  const way = { x: blank.x - cell.x, y: blank.y - cell.y };
  const length = Math.abs(way.x + way.y);
  return directionOf(way) + (length > 1 ? length : "");
}

/** The push of one tile into the blank, if there is a tile on that side. */
export function pushToward(layout: Layout, direction: Direction): string | undefined {
  return pushFrom(layout, runStart(layout, direction, 1));
}

/** A swipe pushes the run under the finger; where no run starts, it acts as an arrow key. */
export function swipePush(layout: Layout, from: Point, direction: Direction): string | undefined {
  const run = pushFrom(layout, from);
  if (!run) return pushToward(layout, direction);
  return run.startsWith(direction) ? run : undefined;
}
