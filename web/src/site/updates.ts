import { signal } from "@preact/signals";

// A new release is downloaded in the background, and waits. It takes over when every tab has closed, or
// when the only tab asks: any other would lose the files that it has yet to load.

/** The service worker of a release that is ready. */
export const update = signal<ServiceWorker>();

/** Whether the game's files are in the cache. It is unset where they cannot be. */
export const offline = signal<"saving" | "ready">();

/** Every open tab holds this shared lock, so that tabs can be counted. */
const TAB_LOCK = `huarong ${new URL(".", location.href).pathname}`;

export function holdTabLock(): void {
  navigator.locks?.request(TAB_LOCK, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

export async function registerServiceWorker(): Promise<void> {
  // Where service workers are missing or forbidden, the game plays as long as the network is there.
  const register = async () => navigator.serviceWorker.register("sw.js");
  const registration = await register().catch(() => undefined);
  if (!registration) return;
  const readState = () => {
    update.value = (registration.active && registration.waiting) || undefined;
    const coming = registration.installing ?? registration.waiting;
    const saving = coming && coming.state !== "redundant" ? "saving" : undefined;
    offline.value = registration.active ? "ready" : saving;
    for (const next of [registration.installing, registration.waiting])
      next?.addEventListener("statechange", readState);
  };
  readState();
  registration.addEventListener("updatefound", readState);
  // An installed app may go for weeks without a reload.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

/** Reloads into the new release, unless the game is open in another tab. */
export async function applyUpdate(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === TAB_LOCK).length > 1) return false;
  const next = update.value;
  next?.addEventListener("statechange", () => next.state === "activated" && location.reload());
  next?.postMessage({ type: "SKIP_WAITING" });
  return true;
}
