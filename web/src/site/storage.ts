import { signal } from "@preact/signals";
import { recall, remember } from "../state/remembered";
import type { Unsaved } from "./protocol";

/** Set once records are kept in memory only. */
export const unsaved = signal<Unsaved>();

/** The browser may clear the records when it wants room, and the player has not yet noted that. */
export const evictable = signal(false);

let asked = false;

// A page that came over plain HTTP has no navigator.storage.
async function learn(persistent: Promise<boolean> | undefined): Promise<void> {
  const kept = await persistent?.catch(() => false);
  if (recall("storage") === "noted") return;
  evictable.value = !kept;
  remember("storage", "asked");
}

/** Some browsers put the question to the player, so it waits until there is something to keep. */
export function askToPersist(): void {
  if (asked) return;
  asked = true;
  void learn(navigator.storage?.persist?.());
}

export function recallPersistence(): void {
  if (recall("storage") === "asked") void learn(navigator.storage?.persisted?.());
}

export function noteEvictable(): void {
  evictable.value = false;
  remember("storage", "noted");
}
