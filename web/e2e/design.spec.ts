import type { Page } from "@playwright/test";
import { violations } from "./support/axe.ts";
import { OPENING } from "./support/board.ts";
import { expect, test } from "./support/fixtures.ts";
import { smallPhone } from "./support/sizes.ts";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
const cell = (page: Page, row: number, column: number) =>
  page.getByRole("button", { name: `row ${row}, column ${column}.` });
const verdict = (page: Page) => page.locator(".verdict");
const shows = (page: Page, position: string) =>
  expect(page.locator("[data-draft]")).toHaveAttribute("data-draft", position);

/** Draws a finger through some cells, each a row and a column. */
async function stroke(page: Page, ...cells: [number, number][]): Promise<void> {
  const screen = await page.context().newCDPSession(page);
  for (const [index, at] of cells.entries()) {
    const { x = 0, y = 0, width = 0, height = 0 } = (await cell(page, ...at).boundingBox()) ?? {};
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await screen.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test.describe("on a small phone", () => {
  test.use(smallPhone);

  test("a puzzle with every rule is drawn by touch, kept, and solved in steps", async ({ page }) => {
    await page.goto("#/editor");
    await expect(radio(page, "Big")).toBeVisible();
    await expect(radio(page, "Wall")).toBeHidden();
    await radio(page, "Design").tap();
    await button(page, "Size 6×6").tap();
    await page.getByRole("spinbutton", { name: "Rows" }).fill("4");
    await button(page, "Columns: one less").tap();
    await button(page, "Make it 5×4").tap();

    await stroke(page, [3, 1], [4, 1], [4, 2]);
    await radio(page, "Car").tap();
    await stroke(page, [1, 1], [1, 2]);
    await stroke(page, [1, 3], [2, 3]);
    await expect(verdict(page)).toContainText("no goal yet");
    await radio(page, "Gate").tap();
    await cell(page, 1, 4).tap();
    await expect(verdict(page)).toContainText("No piece may cross the gate in row 1, column 4");
    await radio(page, "Wall").tap();
    await stroke(page, [2, 5], [4, 5]);
    await radio(page, "Goal").tap();
    await stroke(page, [1, 1], [1, 5]);
    const position = "bbc../..c.#/a...#/aa..#;gates=r1c4;pass=b;horizontal=b;vertical=c";
    await shows(page, position);
    await expect(verdict(page)).toContainText("in 2 moves");
    await page.getByRole("switch", { name: "Any piece of this shape" }).tap();
    await expect(verdict(page)).toContainText("in 2 moves");
    expect(await violations(page)).toEqual([]);

    await radio(page, "3×3").tap();
    await page.reload();
    await radio(page, "Design").tap();
    await shows(page, position);
    await button(page, "Solve").tap();
    await expect(page).toHaveURL(/any%3Db/);
    await expect(page.getByText("2 moves, proven shortest")).toBeVisible();
    await expect(page.locator("[data-mover]")).toHaveText("this car");
  });
});

test("the classic opening is explored, made hardest and taken back", async ({ page }) => {
  await page.goto(`#/editor?position=${OPENING}`);
  await shows(page, OPENING);
  await button(page, "Open this board in Design").click();
  await button(page, "Explore").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("definition")).toHaveText(["25,955", "256"]);
  await expect(dialog.getByRole("img")).toHaveAccessibleName(/Your start is at 81\./);
  expect(await violations(page)).toEqual([]);
  const [farthest] = /\d+/.exec(await dialog.getByRole("status").innerText()) ?? [];
  expect(Number(farthest)).toBeGreaterThan(81);
  await page.keyboard.press("Escape");

  await button(page, "Make it hardest").click();
  await expect(dialog.getByRole("status")).toContainText("now the hardest");
  await button(page, "Back to the board").click();
  await expect(verdict(page)).toContainText(`in ${farthest} moves`);
  await button(page, "Undo").click();
  await shows(page, OPENING);
});

test("a pasted board is edited by keyboard, and says where it has become impossible", async ({ page }) => {
  await page.goto("#/editor");
  await button(page, "Paste").click();
  await page.getByRole("textbox", { name: "Position or link" }).fill("######\n#*  a#\n#    #\n##-###\n  .");
  await button(page, "Read it").click();
  await expect(verdict(page)).toContainText("in 1 move");

  await cell(page, 3, 4).focus();
  await page.keyboard.down("Shift");
  for (const key of ["ArrowUp", "ArrowLeft"]) await page.keyboard.press(key);
  await page.keyboard.up("Shift");
  await shows(page, "######/#*bba#/#..b.#/##.###/......;gates=r4c3;pass=*");
  await radio(page, "Wall").check();
  await cell(page, 3, 3).press("Space");
  await expect(verdict(page)).toContainText("cannot reach row 5, column 3");
  await expect(button(page, "Make it hardest")).toBeDisabled();
});
