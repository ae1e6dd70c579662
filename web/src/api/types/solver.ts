import type { Kind, Message, Metric } from "./common";
import type { PuzzleSpec } from "./puzzles";

export interface SolverOperations {
  solve: { request: SolveRequest; response: SolveResponse };
  check: { request: CheckRequest; response: CheckResponse };
  scramble: { request: ScrambleRequest; response: DealResponse };
  generate: { request: GenerateRequest; response: DealResponse };
  "puzzle.another": { request: AnotherRequest; response: PuzzleSpec };
}

export interface CheckRequest {
  /** A position in any notation, or a level. */
  puzzle: string;
  goal?: string;
  size?: string;
  kind?: Kind;
  time_ms?: number;
  memory_bytes?: number;
}

export interface SolveRequest extends CheckRequest {
  metric?: string;
  optimal?: boolean;
  /** "human" solves tiles in named stages. */
  method?: string;
}

export interface SolveResponse {
  kind: Kind;
  position: string;
  goal: string;
  solvable: boolean | null;
  metric: Metric;
  solution: string | null;
  length: number | null;
  optimal: boolean;
  lower_bound: number;
  elapsed_ms: number;
  stages?: Stage[];
}

export interface Stage {
  name: string;
  /** `message` in English. */
  text: string;
  message: Message;
  solution: string;
}

export interface CheckResponse {
  kind: Kind;
  position: string;
  goal: string;
  solvable: boolean | null;
  inversions?: number;
  blank_rows_from_goal?: number;
  /** Two tiles to swap. */
  fix?: number[];
  /** Blocks only; null past a limit. */
  reachable?: number | null;
  why: Message;
}

export interface ScrambleRequest {
  size: string;
  goal?: string;
  /** The steps of a shortest solution. */
  par?: number;
  seed?: number;
  /** 1 by default, at most 10000. */
  count?: number;
}

export interface GenerateRequest {
  /** From 1 to 138. */
  par: number;
  seed?: number;
  count?: number;
}

/** The start of a puzzle that another should be like. */
export interface AnotherRequest {
  position: string;
  goal?: string;
  par: number;
}

export interface DealResponse {
  goal: string;
  /** Fewer than `count` if a par has no more. */
  positions: string[];
}
