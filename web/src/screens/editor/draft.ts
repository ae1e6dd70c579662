import { EMPTY, formatLayout, parseLayout } from "../../board/layout";
import { samples } from "../samples";

/** A board as far as it has been entered. Only the engine can say whether it is a puzzle. */
export interface Draft {
  position: string;
  goal: string;
  /** The id of the own level that it is an edit of. */
  level?: string;
  /** The design tools were asked for, which keeps them open even on a classic board. */
  design?: boolean;
}

/** A cell of a number board that has yet to be entered. */
export const UNKNOWN = "?";

export const FORMATS = ["classic", "3x3", "4x4", "5x5", "design"] as const;

const SAMPLED = FORMATS.filter((format) => format !== "design");

/** One of FORMATS, or "other" for any other size or goal of tiles. */
export function formatOf({ position, goal, design }: Draft): string {
  // A pasted board may have another letter for Cao Cao.
  const usual = goal.replace(/[\p{L}*]/gu, (letter) => (letter === goal.at(-2) ? "C" : letter.toLowerCase()));
  const plain = !design && !/[#;]/.test(position);
  const other = parseLayout(goal).kind === "tiles" ? "other" : "design";
  return SAMPLED.find((format) => plain && samples[format].goal === usual) ?? other;
}

/** A board with nothing on it yet. */
export function emptyDraft(goal: string): Draft {
  const layout = parseLayout(goal);
  if (layout.kind === "tiles") return { position: goal.replace(/\d+/g, UNKNOWN), goal };
  return { position: formatLayout({ ...layout, cells: layout.cells.map(() => EMPTY), any: [] }), goal };
}

/** Clearing a design takes its walls, its gates and its goal too. */
export function clearedDraft(draft: Draft): Draft {
  const { position, goal } = emptyDraft(draft.goal);
  return formatOf(draft) === "design" ? { position, goal: position, design: true } : { position, goal };
}

const NEW_DESIGN = "....../....../....../....../....../......";

export function newDraft(format: string): Draft {
  if (format === "design") return { position: NEW_DESIGN, goal: NEW_DESIGN, design: true };
  return emptyDraft(samples[SAMPLED.find((known) => known === format) ?? "classic"].goal);
}
