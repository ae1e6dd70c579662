import type { KeyAction } from "../api/types";
import { t } from "../i18n";

const arrows: Record<string, string> = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→" };

/** The name that the settings use for a pressed key. */
export function keyOf({ key }: KeyboardEvent): string {
  if (key === " ") return "Space";
  return [...key].length === 1 ? key.toLowerCase() : key;
}

/** A key as it is printed on the keyboard. */
export function keyLabel(key: string): string {
  if (key === "Space") return t("keys.space");
  return arrows[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}

export const keyActions: readonly KeyAction[] = [
  "up",
  "down",
  "left",
  "right",
  "select",
  "undo",
  "redo",
  "restart",
  "hint",
  "pause",
  "next",
];
