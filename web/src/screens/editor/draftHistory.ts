import { signal } from "@preact/signals";
import { parseLayout } from "../../board/layout";
import {
  readStoredInTab,
  readStoredJSON,
  tryOrUndefined,
  writeStored,
  writeStoredInTab,
} from "../../state/browserStorage";
import { type Draft, formatOf, newDraft } from "./draft";

/** How many changes can still be undone after a reload. */
const MAX_SAVED_UNDOS = 100;

function isValid(kept?: Draft): kept is Draft {
  const size = (text: string) => parseLayout(text).cells.length;
  return tryOrUndefined(() => kept && size(kept.position) === size(kept.goal)) === true;
}

/** The browser keeps the latest board of each format, and of each other goal of tiles, under this key. */
function storageKey(board: Draft): string {
  const format = formatOf(board);
  return `draft.${format === "other" ? board.goal : format}`;
}

/** This tab's undo history, with the current draft last. Earlier versions kept only "draft". */
const drafts: Draft[] =
  tryOrUndefined(() => JSON.parse(readStoredInTab("drafts") ?? "").filter(isValid)) ?? [];

/** The board being entered. It outlasts the screen and a reload, since entering it took work. */
export const draft = signal(
  [drafts.at(-1), readStoredJSON<Draft>("draft")].find(isValid) ?? newDraft("classic"),
);
/** What undo goes back to, the latest last. */
export const history = signal<readonly Draft[]>(drafts.slice(0, -1));

function show(next: Draft): void {
  // A board from an earlier version is not yet kept under its format.
  if (!readStoredJSON(storageKey(draft.value)))
    writeStored(storageKey(draft.value), JSON.stringify(draft.value));
  draft.value = next;
  writeStored(storageKey(next), JSON.stringify(next));
  writeStoredInTab("drafts", JSON.stringify([...history.value.slice(-MAX_SAVED_UNDOS), next]));
}

export function change({ position, goal, level, design }: Draft): void {
  const next = { position, goal, level, design };
  const now = draft.value;
  if (position === now.position && goal === now.goal && formatOf(next) === formatOf(now)) return;
  history.value = [...history.value, now];
  show(next);
}

/** Makes the board an edit of one of the player's own levels. */
export function setLevel(level: string): void {
  show({ ...draft.value, level });
}

export function undo(): void {
  const before = history.value.at(-1);
  history.value = history.value.slice(0, -1);
  if (before) show(before);
}

/** Switches to the saved draft with the same kind, size and goal as `empty`, or else to `empty`. */
export function switchTo(empty: Draft): void {
  const key = storageKey(empty);
  // The history serves where the browser forbids storage.
  const last = history.value.filter((board) => storageKey(board) === key).at(-1);
  change([readStoredJSON<Draft>(key), last].find(isValid) ?? empty);
}
