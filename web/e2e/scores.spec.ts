import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, smallPhone, test } from "./support/fixtures.ts";
import { archive, importText, results, seed, solve } from "./support/records.ts";

const rows = (page: Page) => page.getByRole("table", { name: "High scores" }).locator("tbody tr");
const cells = (page: Page, row: number) => rows(page).nth(row).locator("th, td");

test("the table gives name, time, moves and date, by time or by moves, with replays", async ({ page }) => {
  await seed(page);
  await expect(rows(page)).toHaveCount(6);
  await expect(cells(page, 0)).toHaveText(["1Mei 2021-03-04", "8.00", "24", "3.00", ""]);

  await page.getByRole("radio", { name: "Fewest moves" }).click();
  await expect(cells(page, 0)).toHaveText(["1<b>x</b> 2021-03-06", "9.50", "20", "2.11", ""]);

  await page.setViewportSize(smallPhone.viewport);
  const lines = await page.getByText("<b>x</b>").evaluate((name) => name.getClientRects().length);
  expect(lines, "lines that a name takes on the smallest phone").toBe(1);

  await page.getByRole("radio", { name: "Latest" }).click();
  await expect(rows(page)).toHaveCount(7);
  await expect(rows(page).first()).toContainText("with help");
  await rows(page).first().getByRole("link", { name: "Replay" }).click();
  await expect(page).toHaveURL(/#\/replay\/game7-/);
  await expect(page.locator("[data-piece]")).toHaveCount(8);
});

test("a player sees their averages and a chart of their progress", async ({ page }) => {
  await seed(page);
  await expect(page.getByRole("row", { name: /Average of 5\b/ }).getByRole("cell")).toHaveText([
    "12.00",
    "12.00",
  ]);
  await expect(page.getByRole("row", { name: "Average of 12" }).getByRole("cell")).toHaveText(["–", "–"]);
  await expect(page.getByRole("img", { name: /last 5 solves.*8\.00.*30\.00/ })).toBeVisible();
});

test("an export holds every result, and an import adds only what is new, or nothing", async ({ page }) => {
  const exported = async (name: string) => {
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name }).click();
    return readFileSync(await (await download).path(), "utf8");
  };
  await seed(page);
  expect((await exported("Results as CSV")).trim().split("\n")).toHaveLength(1 + results.length);
  const text = await exported("Export everything");
  const logs = (of: { log: string }[]) => of.map(({ log }) => log);
  expect(logs(JSON.parse(text).results)).toEqual(logs(results));

  await importText(page, text);
  await expect(page.getByRole("status")).toHaveText(/New results: 0\..*already: 7\./);

  const fast = solve(8, "mei", 5_000, 10);
  await importText(page, archive([fast, { ...solve(9, "mei", 4_000, 10), length: 3 }]));
  await expect(page.getByRole("alert")).toContainText("game9");

  await importText(page, archive([fast]));
  await expect(page.getByRole("status")).toContainText("New results: 1.");
  await expect(rows(page).first()).toContainText("5.00");
});
