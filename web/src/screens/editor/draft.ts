import { parseLayout, WALL } from "../../board/layout";
import { samples } from "../samples";

/** A board as far as it has been entered. Only the engine can say whether it is a puzzle. */
export interface Draft {
  position: string;
  goal: string;
  /** The id of the own level that it is an edit of. */
  level?: string;
}

/** A cell of a number board that has yet to be entered. */
export const UNKNOWN = "?";

export const FORMATS = ["classic", "3x3", "4x4", "5x5"] as const;

/** One of FORMATS, or "other" for any other size, goal or walls. */
export function formatOf({ position, goal }: Draft): string {
  // A pasted board may have another letter for Cao Cao.
  const usual = goal.replace(/\p{L}/gu, (letter) => (letter === goal.at(-2) ? "C" : letter.toLowerCase()));
  return FORMATS.find((format) => samples[format].goal === usual && !position.includes(WALL)) ?? "other";
}

/** A board with nothing on it but its walls. */
export function emptyDraft(goal: string, walled = goal): Draft {
  const tiles = parseLayout(goal).kind === "tiles";
  return { position: tiles ? goal.replace(/\d+/g, UNKNOWN) : walled.replace(/[^#/]/g, "."), goal };
}

export function newDraft(format: string): Draft {
  return emptyDraft(samples[FORMATS.find((known) => known === format) ?? "classic"].goal);
}
