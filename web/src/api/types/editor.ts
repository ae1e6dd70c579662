import type { Empty, Kind, Message } from "./common";
import type { PlayerRequest } from "./players";
import type { Level, Role } from "./puzzles";

export interface EditorOperations {
  "puzzle.read": { request: ReadRequest; response: ReadResponse };
  "level.save": { request: SaveLevelRequest; response: Level };
  "level.delete": { request: DeleteLevelRequest; response: Empty };
}

export interface ReadRequest {
  /** A position in any notation, a level or a link. */
  puzzle: string;
  goal?: string;
  size?: string;
  kind?: Kind;
}

/** One reading, or with a `doubt` those that the user must choose from. */
export interface ReadResponse {
  readings: Reading[];
  doubt: Message | null;
}

export interface Reading {
  kind: Kind;
  position: string;
  goal: string;
  roles: Record<string, Role>;
}

export interface SaveLevelRequest extends PlayerRequest {
  name: string;
  position: string;
  goal?: string;
  /** The id of an own level that this renames or takes the place of. */
  replaces?: string;
}

export interface DeleteLevelRequest extends PlayerRequest {
  id: string;
}
