import { signal } from "@preact/signals";
import { readStored, writeStored } from "../state/browserStorage";
import type { Unsaved } from "./protocol";

/** Set once records are kept in memory only. */
export const unsaved = signal<Unsaved>();

/** The browser may clear the records when it wants room, and the player has not dismissed that warning. */
export const evictable = signal(false);

let asked = false;

// A page that came over plain HTTP has no navigator.storage.
async function showIfEvictable(persistent: Promise<boolean> | undefined): Promise<void> {
  const kept = await persistent?.catch(() => false);
  if (readStored("storage") === "noted") return;
  evictable.value = !kept;
  writeStored("storage", "asked");
}

/** Asks the browser never to clear the records. Some show a prompt, so it is called only once there are any. */
export function askToPersist(): void {
  if (asked) return;
  asked = true;
  void showIfEvictable(navigator.storage?.persist?.());
}

export function recallPersistence(): void {
  if (readStored("storage") === "asked") void showIfEvictable(navigator.storage?.persisted?.());
}

export function dismissEvictable(): void {
  evictable.value = false;
  writeStored("storage", "noted");
}
