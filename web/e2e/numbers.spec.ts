import type { Page } from "@playwright/test";
import { solveTiles, Table } from "./support/board.ts";
import { drawnPosition } from "./support/drawn.ts";
import { expect, test } from "./support/fixtures.ts";

const goalShown = (page: Page) => page.locator(".goal-preview text");

async function type(page: Page, name: string, value: number): Promise<void> {
  const field = page.getByRole("spinbutton", { name, exact: true });
  await field.fill(String(value));
  await field.blur();
}

test("the usual sizes open in one tap", async ({ page }) => {
  for (const side of [3, 4, 5]) {
    await page.goto("#/numbers");
    await page.getByRole("link", { name: `${side}×${side}` }).click();
    await expect(page.locator("[data-piece]")).toHaveCount(side * side - 1);
  }
});

test("any columns by any rows, from 2 to 20, and the choice is remembered", async ({ page }) => {
  await page.goto("#/numbers");
  await type(page, "Columns", 99);
  await type(page, "Rows", 1);
  await expect(page.getByRole("button", { name: "Play 20×2" })).toBeVisible();
  await type(page, "Columns", 7);
  await page.getByRole("button", { name: "Rows: one more" }).click();
  await page.getByRole("button", { name: "Play 7×3" }).click();
  const tiles = (await drawnPosition(page, 7, 3)).split(/[ /]/).map(Number);
  expect(tiles.sort((a, b) => a - b)).toEqual([...Array(21).keys()]);
  await page.goBack();
  await expect(page.getByRole("button", { name: "Play 7×3" })).toBeVisible();
});

test("the goal may be a snake or a spiral", async ({ page }) => {
  await page.goto("#/numbers");
  await type(page, "Columns", 3);
  await type(page, "Rows", 3);
  await page.getByRole("radio", { name: "Snake" }).check();
  await expect(goalShown(page)).toHaveText([..."12365478"]);
  await page.getByRole("radio", { name: "Spiral" }).check();
  await expect(goalShown(page)).toHaveText([..."12384765"]);
});

test("the goal's blank may be in any row", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const [row, goal] of ["0 1/2 3/4 5", "1 2/0 3/4 5", "1 2/3 4/0 5"].entries()) {
    await page.goto("#/numbers");
    await type(page, "Columns", 2);
    await type(page, "Rows", 3);
    await page.getByRole("radio", { name: "Blank anywhere" }).check();
    await type(page, "Blank's column", 1);
    await type(page, "Blank's row", row + 1);
    await page.getByRole("button", { name: "Play 2×3" }).click();
    await new Table(page).arrows(solveTiles(await drawnPosition(page, 2, 3), goal));
    await expect(page.locator("[data-won]")).toBeVisible();
  }
});

test("a tap on the preview places the blank", async ({ page }) => {
  await page.goto("#/numbers");
  await goalShown(page).getByText("10").click();
  await expect(page.getByRole("spinbutton", { name: "Blank's row" })).toHaveValue("3");
  await expect(page.getByRole("spinbutton", { name: "Blank's column" })).toHaveValue("2");
});

test("the picture variant takes a picture and refuses anything else", async ({ page }) => {
  await page.goto("#/numbers");
  await page.getByRole("radio", { name: "Picture" }).check();
  const play = page.getByRole("button", { name: "Play 4×4" });
  const choose = (buffer: Buffer) =>
    page.locator("input[type=file]").setInputFiles({ name: "cat.png", mimeType: "image/png", buffer });
  await choose(Buffer.from("no picture"));
  await expect(page.getByRole("alert")).toContainText("cannot read cat.png");
  await expect(play).toBeDisabled();
  await choose(await page.screenshot());
  await play.click();
  await expect(page.locator("[data-piece='1'] > *")).toHaveCSS("background-image", /blob:/);
});
