import type { TileColours } from "../api/types";
import { type Layout, type Piece, pointAt } from "./layout";

/** The names of the paints in tones.css. */
export type Tone = "red" | "green" | "wood" | "pale" | "blue" | "grey" | "plum" | `band${number}`;

const BANDS = 7;
const GOAL_TONES: readonly Tone[] = ["red", "green", "plum"];

/** A tile is painted by the place where it belongs. */
export function tileTone(id: string, goal: Layout, colours: TileColours): Tone {
  if (colours === "none") return "pale";
  const { x, y } = pointAt(goal, goal.cells.indexOf(id));
  return `band${(colours === "rows" ? y : Math.min(x, y)) % BANDS}`;
}

/** The pieces of the goal stand out; the others are painted by size. */
export function blockTone(piece: Piece, goal: Layout, role?: string): Tone {
  const wanted = [...new Set(goal.cells.filter((cell) => /\p{L}/u.test(cell)))].sort();
  const rank = wanted.indexOf(piece.id);
  if (rank >= 0) return GOAL_TONES[rank % GOAL_TONES.length] ?? "red";
  if (role === "guan") return "green";
  return piece.shape.length === 1 ? "pale" : "wood";
}
