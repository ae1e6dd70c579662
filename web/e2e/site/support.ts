import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { NEARLY_WON, positionLink, Table } from "../support/board.ts";

export const LEVEL = "#/play/heng-dao-li-ma";
export const isEngine = (name: string) => name.endsWith(".bin");

/** Settles once every file is in the cache, and the service worker answers for the page. */
export async function cached(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

export async function winInOne(page: Page): Promise<void> {
  const table = await Table.open(page, positionLink(NEARLY_WON));
  await table.click([1.8, 4]);
  await expect(table.status).toContainText("You won in 1 move");
}

export async function exported(page: Page, button = "Export everything"): Promise<string> {
  await page.goto("#/scores");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: button }).click();
  return readFileSync(await (await download).path(), "utf8");
}

export async function storedResults(page: Page): Promise<object[]> {
  return JSON.parse(await exported(page)).results;
}
