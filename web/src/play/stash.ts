import type { ActRequest } from "../api/types";
import { tolerant } from "../state/remembered";

// What the engine has not yet acknowledged waits in the browser's storage, so that it outlives the page.
const PREFIX = "huarong.unsent.";

export function stash(request: ActRequest): void {
  tolerant(() => localStorage.setItem(PREFIX + request.game, JSON.stringify(request)));
}

/** Forgets a request, unless another has taken its place meanwhile. */
export function unstash(request: ActRequest): void {
  tolerant(() => {
    const key = PREFIX + request.game;
    if (localStorage.getItem(key) === JSON.stringify(request)) localStorage.removeItem(key);
  });
}

export function stashed(): ActRequest[] {
  const keys = tolerant(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => tolerant((): ActRequest => JSON.parse(localStorage.getItem(key) ?? "")) ?? []);
}
