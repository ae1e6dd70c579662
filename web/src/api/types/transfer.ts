export interface TransferOperations {
  "scores.export": { request: ExportRequest; response: ExportFile };
  "scores.import": { request: ImportRequest; response: Imported };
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
}

/** How much was new. Call `hello` afterwards. */
export interface Imported {
  players: number;
  results: number;
  /** Settings and games in progress. */
  documents: number;
  /** Results that were here already. */
  known: number;
}
