import type { Kind, Names } from "./common";
import type { Daily, DailyRequest } from "./daily";
import type { PlayerRequest } from "./players";

export type * from "./daily";

export interface PuzzleOperations {
  daily: { request: DailyRequest; response: Daily };
  levels: { request: PlayerRequest; response: Levels };
  "puzzle.goal": { request: PuzzleSpec; response: GoalResponse };
}

export type GoalStyle = "ordered" | "snake" | "spiral";
export type Variant = "plain" | "picture" | "blind";

/** One of: `level`; `size` with `goal_style`, `blank` and `variant`; `position` with `goal`; `daily` with `kind`. */
export interface PuzzleSpec {
  /** An id or a name. */
  level?: string;
  /** Columns x rows, such as "4x4". */
  size?: string;
  goal_style?: GoalStyle;
  /** The blank's cell in an ordered goal, counted from 1 in reading order. Left out, it is last. */
  blank?: number;
  variant?: Variant;
  /** In any notation. */
  position?: string;
  goal?: string;
  /** A date, such as "2026-12-25". */
  daily?: string;
  kind?: Kind;
}

export interface GoalResponse {
  goal: string;
}

/** A puzzle has one game in progress for each player, and one table of scores. */
export interface PuzzleInfo {
  key: string;
  kind: Kind;
  /** Opens the puzzle again. Defaults are left out. */
  spec: PuzzleSpec;
  /** Null unless it is a level. */
  names: Names | null;
  /** The fewest moves that solve a level or a daily puzzle, and in a game any position where that is proven. */
  par: number | null;
  /** From 1 to 5, for a level. */
  difficulty: number | null;
}

/** Who a block is: its name is the message piece.<cast>.<role>. */
export type Role = "cao" | "guan" | "zhang" | "zhao" | "ma" | "huang" | "general" | "soldier";

export interface Level {
  id: string;
  names: Names;
  position: string;
  goal: string;
  /** By letter. Empty for tiles, and for boards that are not Huarong Dao. */
  roles: Record<string, Role>;
  par: number;
  /** The player's fewest moves without help. */
  best: number | null;
  /** From 0 to 3. */
  stars: number;
  in_progress: boolean;
}

export interface Pack {
  id: string;
  names: Names;
  levels: Level[];
}

export interface Levels {
  featured: Level[];
  packs: Pack[];
  /** The player's own, each opened by its position and goal. */
  own: Level[];
}
