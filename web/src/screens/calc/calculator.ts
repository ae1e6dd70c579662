import { signal } from "@preact/signals";
import { call } from "../../api/client";
import type { Calculator } from "../../api/types";

const KEYS_AT_ONCE = 1000;

/** Kept outside the screen, so that a sum is still there when the player comes back. */
export const shown = signal<Calculator>({ state: "", display: "0", left: "", operator: "", trouble: null });
export const failure = signal<unknown>();

const waiting: string[] = [];
let sending = false;

export function press(key: string): void {
  waiting.push(key);
  void send();
}

/** Sends the keys in order, one request at a time. Those of a request that fails wait for the next. */
export async function send(): Promise<void> {
  if (sending) return;
  sending = true;
  try {
    while (waiting.length > 0) {
      const keys = waiting.slice(0, KEYS_AT_ONCE);
      shown.value = await call("calc.press", { state: shown.value.state, keys });
      waiting.splice(0, keys.length);
    }
    failure.value = undefined;
  } catch (error) {
    failure.value = error;
  } finally {
    sending = false;
  }
}
