import type { Metric } from "./common";
import type { PlayerRequest } from "./players";
import type { PuzzleInfo, Role } from "./puzzles";

export interface ScoreOperations {
  "scores.boards": { request: PlayerRequest; response: Boards };
  "scores.table": { request: TableRequest; response: Table };
  "scores.replay": { request: ReplayRequest; response: Replay };
}

export interface Score {
  /** For `scores.replay`. */
  id: string;
  player: string;
  name: string;
  /** The key of a PuzzleInfo. */
  puzzle: string;
  time_ms: number;
  length: number;
  metric: Metric;
  /** RFC 3339. */
  date: string;
  finished: boolean;
  assisted: boolean;
  ranked: boolean;
  moves_per_second: number;
}

export interface Board {
  puzzle: PuzzleInfo;
  results: number;
  best: number | null;
  best_time_ms: number | null;
}

/** Every puzzle that has a result, the latest first. */
export interface Boards {
  boards: Board[];
}

/** "time" and "moves" list ranked results; "recent" lists all, the unranked too. */
export type Order = "time" | "moves" | "recent";

export interface TableRequest extends PlayerRequest {
  /** The key of a PuzzleInfo. */
  puzzle: string;
  /** By default "moves" for blocks and "time" for tiles. */
  order?: Order;
  /** 50 by default, at most 1000. */
  limit?: number;
  /** How many rows to pass over. */
  offset?: number;
  /** A result's id. If the table has it, the answer is the page of `limit` rows that holds it. */
  result?: string;
}

export interface Table {
  puzzle: PuzzleInfo;
  order: Order;
  /** How many rows come before `scores`, and how many the whole table has. */
  offset: number;
  total: number;
  scores: Score[];
  /** The player's own, for random scrambles only. */
  statistics: Statistics | null;
}

/** Over the player's latest 1000 attempts. */
export interface Statistics {
  attempts: number;
  solved: number;
  moves_per_second: number;
  /** Of 5, 12, 50 and 100. */
  averages: Average[];
  /** Oldest first. */
  progress: Attempt[];
}

export interface Average {
  of: number;
  /** Null with too few attempts, or when `unfinished`. */
  current_ms: number | null;
  /** Too many of the latest attempts were not finished. */
  unfinished: boolean;
  best_ms: number | null;
}

export interface Attempt {
  date: string;
  /** Null when it counts as unfinished. */
  time_ms: number | null;
  length: number;
  /** The average of 5 that ends here. */
  average_ms: number | null;
}

export interface ReplayRequest {
  id: string;
}

export interface Replay {
  /** Null for a shared link. */
  result: Score | null;
  puzzle: PuzzleInfo;
  start: string;
  goal: string;
  roles: Record<string, Role>;
  metric: Metric;
  /** False when the moves came without their times. */
  timed: boolean;
  solved: boolean;
  /** The moves that were counted, one each. Attempts before a restart are left out. */
  moves: TimedMove[];
}

export interface TimedMove {
  move: string;
  ms: number;
  /** The position and the counter after the move. */
  position: string;
  count: number;
}
