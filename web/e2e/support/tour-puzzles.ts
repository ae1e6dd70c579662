import type { Page } from "@playwright/test";

/** Visits the daily puzzles, in any language. */
export async function tourPuzzles(page: Page, see: (name: string, landmark: string) => Promise<void>) {
  await page.goto("#/daily");
  await see("daily", ".daily .thumbnail");
}
