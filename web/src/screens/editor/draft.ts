import { gateOf, type Layout, parseLayout } from "../../board/layout";
import type { Roles } from "../../board/names";
import { samples } from "../samples";

/** A board as far as it has been entered. Only the engine can say whether it is a puzzle. */
export interface Draft {
  position: string;
  goal: string;
  roles: Roles;
}

/** A cell of a number board that has yet to be entered. */
export const UNKNOWN = "?";

export const FORMATS = ["classic", "3x3", "4x4", "5x5"] as const;

/** One of FORMATS, the size of another number board, or "other" for blocks that are not classic. */
export function formatOf({ goal }: Draft): string {
  const layout = parseLayout(goal);
  if (layout.kind === "tiles") return `${layout.columns}x${layout.rows}`;
  return isClassic(layout) ? "classic" : "other";
}

function isClassic(goal: Layout): boolean {
  return goal.columns === 4 && goal.rows === 5 && gateOf(goal)?.shape.length === 4;
}

/** A board with nothing on it but its walls. */
export function emptyDraft(goal: string, walled = goal): Draft {
  const tiles = parseLayout(goal).kind === "tiles";
  return { position: tiles ? goal.replace(/\d+/g, UNKNOWN) : walled.replace(/[^#/]/g, "."), goal, roles: {} };
}

export function newDraft(format: string): Draft {
  return emptyDraft(samples[FORMATS.find((known) => known === format) ?? "classic"].goal);
}
