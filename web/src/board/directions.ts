import type { Point } from "./layout";

export type Direction = "U" | "D" | "L" | "R";

export const DIRECTIONS: readonly Direction[] = ["U", "D", "L", "R"];

export const STEP: Record<Direction, Point> = {
  U: { x: 0, y: -1 },
  D: { x: 0, y: 1 },
  L: { x: -1, y: 0 },
  R: { x: 1, y: 0 },
};

export const OPPOSITE: Record<Direction, Direction> = { U: "D", D: "U", L: "R", R: "L" };

/** The directions as the key settings and the message ids name them. */
export const WORD = { U: "up", D: "down", L: "left", R: "right" } as const;

/** The direction that a vector mostly points in. */
export function directionOf({ x, y }: Point): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "R" : "L";
  return y < 0 ? "U" : "D";
}
