import type { Metric } from "./common";
import type { PlayerRequest } from "./players";
import type { PuzzleInfo, PuzzleSpec, Role } from "./puzzles";
import type { Score } from "./scores";

export interface GameOperations {
  "game.open": { request: OpenRequest; response: Game };
  "game.act": { request: ActRequest; response: ActResponse };
}

/** Resumes the puzzle's game in progress, or begins one. `fresh` gives up the one in progress. */
export interface OpenRequest extends PlayerRequest, PuzzleSpec {
  fresh?: boolean;
}

export interface Game {
  /** Opaque. */
  id: string;
  puzzle: PuzzleInfo;
  columns: number;
  rows: number;
  start: string;
  /** A whole grid, the default goal too. */
  goal: string;
  position: string;
  roles: Record<string, Role>;
  /** What the counter shows, in `metric`. For tiles an undo counts too. */
  count: number;
  metric: Metric;
  /** How many actions are stored: the `from` of the next `game.act`. */
  actions: number;
  clock_ms: number;
  /** False until the first move, and again after a restart: the clock waits and blind tiles show. */
  started: boolean;
  can_undo: boolean;
  can_redo: boolean;
  /** Of the present attempt: except on a random scramble, a restart clears it and its undo brings it back. */
  assisted: boolean;
  /** Whether a win would be ranked. */
  ranked: boolean;
  /** The player's best on this puzzle. */
  best: number | null;
  best_time_ms: number | null;
  /** The level after this one. */
  next_level: string | null;
  won: boolean;
  outcome: Outcome | null;
}

export interface Outcome {
  result: Score;
  /** From 1 to 3 where the par is known, otherwise 0. */
  stars: number;
  /** Places among the hundred best of all players. */
  rank_by_time: number | null;
  rank_by_moves: number | null;
  /** Whether this beats all the player's other results. A tie does not. */
  best_time: boolean;
  best_length: boolean;
  /** Par divided by length, where the par is known. */
  efficiency: number | null;
}

export interface Action {
  /** One move ("b:DR", or one straight push of tiles, "R2"), or "undo", "redo" or "restart". */
  do: string;
  /** The clock when it was done. */
  ms: number;
}

/**
 * Appends actions, the first of which has the number `from`. Sending them again changes nothing.
 * With no actions it saves the clock. A restart, and its undo, set the clock: after undo, redo and
 * restart take `position` and `clock_ms` from the answer. Actions after the win are ignored.
 */
export interface ActRequest {
  game: string;
  from: number;
  actions: Action[];
  clock_ms?: number;
}

export interface ActResponse {
  game: Game;
  /** The game went on elsewhere and nothing was applied: drop what is queued and show `game`. */
  conflict: boolean;
}
