import type { PuzzleInfo } from "./puzzles";

export interface TransferOperations {
  "scores.export": { request: ExportRequest; response: ExportFile };
  "scores.import": { request: ImportRequest; response: ImportReport };
}

/** JSON holds everything, CSV the results. */
export type Format = "json" | "csv";

export interface ExportRequest {
  format?: Format;
}

export interface ExportFile {
  filename: string;
  media_type: string;
  text: string;
}

export interface ImportRequest {
  /** The file's bytes in base64. */
  data: string;
  encoding?: string;
  /** Only reads the file, for the report's `encoding` and `names`. */
  preview?: boolean;
}

/** What was added and what was left out. Call `hello` afterwards. */
export interface ImportReport {
  players: number;
  results: number;
  /** Settings and games in progress. */
  documents: number;
  /** Results that were here already. */
  known: number;
  games: number;
  settings: number;
  levels: number;
  lessons: number;
  left: LeftOut[];
  /** The one in which the file was read; empty for Unicode. */
  encoding: string;
  /** Of the file's players. */
  names: string[];
}

export type LeftKind = "row" | "game" | "setting" | "keys" | "level" | "document";

/** A row whose log was cut, or something of which the player has their own. */
export interface LeftOut {
  kind: LeftKind;
  name: string;
  key: string;
  line?: number;
  puzzle?: PuzzleInfo;
}
