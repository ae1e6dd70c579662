import { effect, signal } from "@preact/signals";
import { menuSetting } from "./session";

/** Keeps data-theme (light or dark) and data-pieces on the root in step with the settings. */
export function followTheme(): void {
  const query = matchMedia("(prefers-color-scheme: dark)");
  const prefersDark = signal(query.matches);
  query.addEventListener("change", () => {
    prefersDark.value = query.matches;
  });
  effect(() => {
    const root = document.documentElement;
    const chosen = menuSetting("theme");
    const preferred = prefersDark.value ? "dark" : "light";
    root.dataset.theme = chosen === "auto" ? preferred : chosen;
    root.dataset.pieces = menuSetting("piece_style");
    const paper = getComputedStyle(root).getPropertyValue("--paper");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
  });
}
