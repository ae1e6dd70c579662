import type { Message } from "./common";
import type { PlayerRequest } from "./players";
import type { Role } from "./puzzles";

export interface LessonOperations {
  lessons: { request: PlayerRequest; response: Course };
  "lesson.open": { request: LessonRequest; response: OpenedLesson };
  "lesson.try": { request: TryRequest; response: Advice };
  "lesson.show": { request: LessonAttempt; response: LessonSteps };
}

export interface LessonBoard {
  /** The lesson's id. Its words are the messages learn.<id>.title, .gist and .idea. */
  lesson: string;
  start: string;
  /** The solved board. A lesson's aim may be only a part of it. */
  goal: string;
  roles: Record<string, Role>;
}

export interface LessonEntry extends LessonBoard {
  group: string;
  /** The tiles that the lesson puts home, if that is what it teaches. */
  aim?: string[];
  done: boolean;
}

export interface Course {
  lessons: LessonEntry[];
  /** The first lesson that the player has not done. */
  next: string | null;
}

export interface LessonRequest {
  lesson: string;
  /** Counted from 1, the default. */
  example?: number;
  /** Asks for a practice board instead. */
  seed?: number;
}

/** Besides slides, a lesson may take "swap 7 8", or "claim": that the board cannot be solved. */
export type LessonTool = "swap" | "claim";

export interface OpenedLesson extends LessonBoard {
  /** Its place among the `lessons`, counted from 1. */
  number: number;
  lessons: number;
  /** Null for a practice board. */
  example: number | null;
  examples: number;
  /** The lesson after this one. */
  next: string | null;
  tool?: LessonTool;
  advice: Advice;
}

/** The engine keeps no attempt: each request holds all the moves, one an item. */
export interface LessonAttempt {
  lesson: string;
  start: string;
  moves: string[];
}

/** Reaching the aim on a lesson's last example, or on a practice board, records it as done. */
export interface TryRequest extends PlayerRequest, LessonAttempt {
  /** "Show me" is playing, so nothing is recorded. */
  shown?: boolean;
}

/** What a sentence speaks of. */
export interface Pointers {
  pieces?: string[];
  targets?: Target[];
}

export interface Target {
  /** Counted from 0, in reading order. */
  cell: number;
  /** The tile that should go there, or "" for the blank. */
  label: string;
}

export interface Advice extends Pointers {
  reached: boolean;
  /** How many of the moves count: those after the aim was reached do not. */
  played: number;
  text: Message;
  warning?: Warning;
  /** The tiles that are home, and should be left alone. */
  finished?: string[];
  parity?: Parity;
}

/** Names finished work that the moves have broken. */
export interface Warning {
  text: Message;
  /** How many of the moves had been made when that work was last whole. */
  intact: number;
}

export interface Parity {
  inversions: number;
  /** Each inversion: the larger tile, and the smaller that comes after it. */
  pairs: number[][];
  /** On an even width, how far the blank is from the bottom row. It is added to the inversions. */
  blank_rows?: number;
  solvable: boolean;
}

export interface LessonSteps {
  steps: Demonstration[];
}

export interface Demonstration extends Pointers {
  text: Message;
  moves: string[];
}
