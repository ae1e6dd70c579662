import loaders from "catalogue:loaders";
import { computed, signal } from "@preact/signals";
import type { Language, Message } from "../api/types";
import { type Args, type Catalogue, fill } from "./fill";
import { matchLanguage } from "./languages";

const current = signal<{ language: Language; catalogue: Catalogue }>({ language: "en", catalogue: {} });
let wanted: Language;

export const language = computed(() => current.value.language);

/** Switches to the chosen language, or to the browser's when none is chosen. */
export async function setLanguage(chosen: string): Promise<void> {
  const next = matchLanguage([chosen, ...navigator.languages]);
  wanted = next;
  const { default: catalogue } = await loaders[next]();
  if (wanted !== next || current.peek().catalogue === catalogue) return;
  current.value = { language: next, catalogue };
  document.documentElement.lang = next;
}

/** Translates a message. A component that calls it is drawn again when the language changes. */
export function t(id: string, args?: Args): string {
  return fill(current.value.catalogue, id, args);
}

/** Translates a message that came from the engine. */
export function say(message: Message): string {
  return t(message.id, message.args);
}

/** An error as a player should read it: begun with a capital. */
export function sayError(message: Message): string {
  return say(message).replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase());
}
