import type { PlayerRequest } from "./players";
import type { PuzzleInfo, Role } from "./puzzles";

/** Dates are written 2026-12-25. */
export interface DailyRequest extends PlayerRequest {
  /** On the player's calendar. */
  today?: string;
  /** Whose puzzles are shown. Left out, it is today. */
  date?: string;
}

export interface Daily {
  date: string;
  /** Blocks, then tiles. */
  puzzles: DailyPuzzle[];
  /** From Monday to Sunday. */
  week: DailyDate[];
  /** Dates in a row with either puzzle solved, up to today or yesterday. */
  streak: number;
  best_streak: number;
  /** The Sunday before the week and the Monday after it, where those can be played. */
  earlier?: string;
  later?: string;
}

export interface DailyPuzzle {
  puzzle: PuzzleInfo;
  position: string;
  goal: string;
  roles: Record<string, Role>;
  /** The player's fewest moves without help. */
  best: number | null;
  stars: number;
  in_progress: boolean;
}

export interface DailyDate {
  date: string;
  /** From 0 to 2. */
  solved: number;
}
