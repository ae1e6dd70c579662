import { type Direction, STEP } from "./directions";
import { add, cellAt, contains, EMPTY, type Layout, type Point, pieceAt, pointsOf } from "./layout";

/** The bottom row's leftmost empty cell, or else the empty cell nearest to that row's start. */
export function startingCursor(layout: Layout): Point {
  const corner = { x: 0, y: layout.rows - 1 };
  const distance = ({ x, y }: Point) => (y === corner.y ? x - layout.columns : x + corner.y - y);
  const [nearest] = pointsOf(layout, EMPTY).sort((a, b) => distance(a) - distance(b) || b.y - a.y);
  return nearest ?? corner;
}

/** One press crosses a whole piece. At the edge the cursor stays. */
export function moveCursor(layout: Layout, cursor: Point, direction: Direction): Point {
  const under = pieceAt(layout, cursor)?.id;
  let next = add(cursor, STEP[direction]);
  while (cellAt(layout, next) === under) next = add(next, STEP[direction]);
  return contains(layout, next) ? next : cursor;
}
