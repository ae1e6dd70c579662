import { expect, type Page } from "@playwright/test";

/** 横刀立马's last moves, with a soldier's detour at the start and a needless move of Guan Yu's after it. */
export const WASTEFUL = "#/review?position=FZMH/FZMH/GGab/CC.c/CC.d&moves=aD.GR.aD.GL.aU2.CR";
const SHARED_TILES = "#/review?position=1+2+3/5+0+6/4+7+8&moves=DRULDRULDRULRUL2&times=0a5b9c3k8B4d7e6f5";

/** Visits the screens of the review and of sharing, in any language. */
export async function tourReview(page: Page, see: (name: string, landmark: string) => Promise<void>) {
  await page.goto(WASTEFUL);
  await see("review", ".stretches");
  await page.locator(".header button").click();
  await expect(page.locator(".share-link")).toHaveValue(/moves=/);
  await see("share", ".share-link");
  await page.keyboard.press("Escape");
  await page.goto(SHARED_TILES);
  await see("review-numbers", ".row-splits");
  await page.goto("#/replay?position=1+2/0+3&moves=LL");
  await see("broken-link", "[role=alert]");
}
