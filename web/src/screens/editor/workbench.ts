import { signal } from "@preact/signals";
import { parseLayout } from "../../board/layout";
import { recallJSON, remember, tolerant } from "../../state/remembered";
import { type Draft, formatOf, newDraft } from "./draft";

function lastDraft(): Draft {
  const last = recallJSON<Draft>("draft");
  const whole = ({ position, goal }: Draft) =>
    parseLayout(position).cells.length === parseLayout(goal).cells.length;
  return last && tolerant(() => whole(last)) ? last : newDraft("classic");
}

/** The board being entered. It outlasts the screen and a reload, since entering it took work. */
export const draft = signal(lastDraft());
/** What undo goes back to, the latest last. */
export const history = signal<readonly Draft[]>([]);

const setAside = new Map<string, Draft>();

function show(next: Draft): void {
  setAside.set(formatOf(draft.value), draft.value);
  draft.value = next;
  remember("draft", JSON.stringify(next));
}

export function change({ position, goal, roles }: Draft): void {
  if (position === draft.value.position && goal === draft.value.goal) return;
  history.value = [...history.value, draft.value];
  show({ position, goal, roles });
}

export function undo(): void {
  const before = history.value.at(-1);
  history.value = history.value.slice(0, -1);
  if (before) show(before);
}

/** Turns to another kind or size of board, as it was left. */
export function turnTo(format: string): void {
  change(setAside.get(format) ?? newDraft(format));
}
