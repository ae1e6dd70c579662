import { DIRECTIONS, type Direction, directionOf, STEP } from "./directions";
import { add, cellAt, EMPTY, isGate, type Layout, type Piece, type Point, same } from "./layout";

/** Whether the piece could stand with its corner on a cell, along its axis and all other pieces staying put. */
export function fits(layout: Layout, piece: Piece, corner: Point): boolean {
  if (corner.y !== piece.y && layout.horizontal.includes(piece.id)) return false;
  if (corner.x !== piece.x && layout.vertical.includes(piece.id)) return false;
  const passes = layout.pass.includes(piece.id);
  return piece.shape.every((offset) => {
    const at = add(corner, offset);
    const cell = cellAt(layout, at);
    return (cell === EMPTY || cell === piece.id) && (passes || !isGate(layout, at));
  });
}

export function openSides(layout: Layout, piece: Piece): Direction[] {
  return DIRECTIONS.filter((side) => fits(layout, piece, add(piece, STEP[side])));
}

export interface Route {
  readonly to: Point;
  readonly path: readonly Direction[];
}

/** A shortest way to every place that the piece can slide to, its own place first. */
export function routesOf(layout: Layout, piece: Piece): Route[] {
  const routes: Route[] = [{ to: { x: piece.x, y: piece.y }, path: [] }];
  const key = ({ x, y }: Point) => `${x},${y}`;
  const tried = new Set([key(piece)]);
  for (const route of routes) {
    for (const direction of DIRECTIONS) {
      const to = add(route.to, STEP[direction]);
      if (!tried.has(key(to)) && fits(layout, piece, to))
        routes.push({ to, path: [...route.path, direction] });
      tried.add(key(to));
    }
  }
  return routes;
}

export function routeTo(layout: Layout, piece: Piece, to: Point): Route | undefined {
  return routesOf(layout, piece).find((route) => same(route.to, to));
}

/**
 * Where a tap sends a piece: toward the tapped side, the diagonals dividing the sides, or, with
 * `assist`, to its only open side. A piece with an axis has two sides, its halves.
 */
export function tapDirection(
  layout: Layout,
  piece: Piece,
  tap: Point,
  assist: boolean,
): Direction | undefined {
  const side = directionOf({
    x: layout.vertical.includes(piece.id) ? 0 : (tap.x - piece.x) / piece.width - 0.5,
    y: layout.horizontal.includes(piece.id) ? 0 : (tap.y - piece.y) / piece.height - 0.5,
  });
  const open = openSides(layout, piece);
  if (open.includes(side)) return side;
  return assist && open.length === 1 ? open[0] : undefined;
}
