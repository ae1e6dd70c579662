import type { Tone } from "../../board/tones";
import { t } from "../../i18n";

export interface Key {
  /** As calc.press takes it. */
  id: string;
  face: string;
  tone: Tone;
  /** The last part of the message that names it. A digit needs none. */
  name?: string;
  /** What presses it on a keyboard, in lower case. */
  typed: readonly string[];
}

const digits = (row: string) => [...row].map((id): Key => ({ id, face: id, tone: "pale", typed: [id] }));

/** In reading order, four to a row. The equals key covers two by two cells. */
export const KEYS: readonly Key[] = [
  { id: "clear", face: "C", tone: "wood", name: "clear", typed: ["escape", "delete", "clear", "c"] },
  { id: "backspace", face: "⌫", tone: "wood", name: "backspace", typed: ["backspace"] },
  {
    id: "%",
    // On a calculator, % would be read as per cent.
    get face() {
      return t("calc.face.remainder");
    },
    tone: "green",
    name: "remainder",
    typed: ["%"],
  },
  { id: "/", face: "÷", tone: "green", name: "divide", typed: ["/", "÷"] },
  ...digits("789"),
  { id: "*", face: "×", tone: "green", name: "times", typed: ["*", "×", "x"] },
  ...digits("456"),
  { id: "-", face: "−", tone: "green", name: "minus", typed: ["-", "−"] },
  ...digits("123"),
  { id: "+", face: "+", tone: "green", name: "plus", typed: ["+"] },
  ...digits("0"),
  { id: ".", face: ".", tone: "pale", name: "point", typed: [".", "。"] },
  { id: "=", face: "=", tone: "red", name: "equals", typed: ["=", "enter"] },
  { id: "sign", face: "±", tone: "wood", name: "sign", typed: ["n"] },
  { id: "reciprocal", face: "1/x", tone: "wood", name: "reciprocal", typed: ["r"] },
];

/** The key that a keystroke presses. Shortcuts stay with the browser, and Enter with a focused control. */
export function keyTyped(event: KeyboardEvent): Key | undefined {
  const { key, code, target } = event;
  const shortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
  if (shortcut || (key === "Enter" && target instanceof Element && target.matches("a, button"))) return;
  // Many number pads write their point as a comma.
  const typed = code === "NumpadDecimal" && key === "," ? "." : key.normalize("NFKC").toLowerCase();
  return KEYS.find((known) => known.typed.includes(typed));
}
