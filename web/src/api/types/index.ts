// The JSON of every operation: POST /api/v1/<operation> with Content-Type application/json.
// A test in internal/app fails when this folder and the Go structs differ.

import type { CalcOperations } from "./calc";
import type { EditorOperations } from "./editor";
import type { GameOperations } from "./games";
import type { HelpOperations } from "./help";
import type { LessonOperations } from "./lessons";
import type { PlayerOperations } from "./players";
import type { PuzzleOperations } from "./puzzles";
import type { ReviewOperations } from "./review";
import type { ScoreOperations } from "./scores";
import type { SolverOperations } from "./solver";
import type { TransferOperations } from "./transfer";

export type * from "./calc";
export type * from "./common";
export type * from "./editor";
export type * from "./games";
export type * from "./help";
export type * from "./lessons";
export type * from "./players";
export type * from "./puzzles";
export type * from "./review";
export type * from "./scores";
export type * from "./solver";
export type * from "./transfer";

export type Operations = CalcOperations &
  EditorOperations &
  GameOperations &
  HelpOperations &
  LessonOperations &
  PlayerOperations &
  PuzzleOperations &
  ReviewOperations &
  ScoreOperations &
  SolverOperations &
  TransferOperations;
