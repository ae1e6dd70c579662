import { tryOrUndefined } from "../state/browserStorage";
import type { ActRequest } from "./types";

// What the engine has not yet acknowledged waits in the browser's storage, so that it outlives the page.
const PREFIX = "huarong.unsent.";

/** This page's requests, also held in memory in case the storage is forbidden or full. */
const own = new Map<string, ActRequest>();

export function keep(request: ActRequest): void {
  own.set(request.game, request);
  tryOrUndefined(() => localStorage.setItem(PREFIX + request.game, JSON.stringify(request)));
}

/** Forgets a request, unless another has taken its place meanwhile. */
export function forget(request: ActRequest): void {
  if (own.get(request.game) === request) own.delete(request.game);
  tryOrUndefined(() => {
    const key = PREFIX + request.game;
    if (localStorage.getItem(key) === JSON.stringify(request)) localStorage.removeItem(key);
  });
}

export function kept(): ActRequest[] {
  const stored = (tryOrUndefined(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX) && !own.has(key.slice(PREFIX.length)))
    .flatMap((key) => tryOrUndefined((): ActRequest => JSON.parse(localStorage.getItem(key) ?? "")) ?? []);
  return [...own.values(), ...stored];
}
