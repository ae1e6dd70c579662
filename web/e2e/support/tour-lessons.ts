import type { Page } from "@playwright/test";

/** Visits the course and each form that a lesson takes, in any language. */
export async function tourLessons(page: Page, see: (name: string, landmark: string) => Promise<void>) {
  await page.goto("#/learn/567-8");
  await page.locator('[data-piece="3"]').click();
  await see("lesson-warning", ".lesson-warning");
  await page.goto("#/learn/parity");
  await page.locator(".lesson-tool button").click();
  await see("lesson-parity", "[data-solvable]");
  await page.goto("#/learn/dead-end");
  await page.locator('[data-piece="C"]').waitFor();
  await page.locator(".lesson-tool button").click();
  await see("lesson-passed", ".lesson-passed");
  await page.goto("#/learn");
  await see("course", ".lesson-number.done");
}
