import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const radio = (page: Page, name: string) => page.getByRole("radio", { name });
const cell = (page: Page, row: number, column: number) =>
  page.getByRole("button", { name: `row ${row}, column ${column}.` });
const shows = (page: Page, position: string) =>
  expect(page.locator("[data-draft]")).toHaveAttribute("data-draft", position);
const progress = (page: Page) => page.locator(".guide-progress");

const BLOCKS = "FZMH/FZMH/GGab/CCc./CC.d";
const TILES = "8 6 7/2 5 4/3 0 1";

test("each board outlasts a change of size, a reload and a second tab", async ({ page, context }) => {
  await page.goto(`#/editor?position=${BLOCKS}`);
  await shows(page, BLOCKS);
  await radio(page, "4×4").click();
  await page.reload();
  await radio(page, "Classic").click();
  await shows(page, BLOCKS);

  const chooseWide = async () => {
    await button(page, "Other sizes and goals").click();
    await button(page, "Rows: one less").click();
    await button(page, "Enter a 4×3").click();
  };
  await chooseWide();
  await shows(page, "? ? ? ?/? ? ? ?/? ? ? ?");
  // The 1 might have become 10 or 11, and still waits when another cell is chosen.
  await page.keyboard.type("5 1");
  await cell(page, 2, 1).click();
  await radio(page, "Classic").click();
  await chooseWide();
  await shows(page, "5 1 ? ?/? ? ? ?/? ? ? ?");

  await button(page, "Clear the board").click();
  const other = await context.newPage();
  await other.goto(`#/editor?position=${TILES}`);
  await shows(other, TILES);
  await page.reload();
  await button(page, "Undo").click();
  await shows(page, "5 1 ? ?/? ? ? ?/? ? ? ?");

  await button(page, "Paste").click();
  await page.keyboard.type("1 2 3");
  await page.keyboard.press("Escape");
  await button(page, "Paste").click();
  await expect(page.getByRole("textbox", { name: "Position or link" })).toHaveValue("1 2 3");
});

test("a number typed twice is shown twice, and there is no verdict until it is mended", async ({ page }) => {
  await page.goto("#/editor");
  await radio(page, "3×3").click();
  await page.keyboard.type("867258301");
  await shows(page, "8 6 7/2 5 8/3 0 1");
  await expect(page.getByRole("status")).toContainText(/The 8 is repeated.*The 4 is missing/);
  await expect(page.locator("[data-repeated]")).toHaveCount(2);
  await expect(button(page, "Solve")).toBeDisabled();
  await page.keyboard.type("4");
  await shows(page, TILES);
  await page.keyboard.type("12");
  await shows(page, TILES);

  // Only the last number reveals this slip, and its cell has filled itself in by then.
  await button(page, "Clear the board").click();
  await page.keyboard.type("867251301");
  await shows(page, "8 6 7/2 5 1/3 0 1");
});

test("the steps keep their place through Back, another board and changes of method", async ({ page }) => {
  const back = () => page.getByRole("link", { name: "Back" }).click();
  const solve = async (position: string) => {
    await shows(page, position);
    await button(page, "Solve").click();
  };
  await page.goto(`#/editor?position=${TILES}`);
  await solve(TILES);
  await page.getByRole("slider").fill("2");
  await radio(page, "Fewest moves").click();
  await expect(page.getByText(/^From step 3: .*proven shortest/)).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(progress(page)).toHaveText(/^4 /);
  await expect(radio(page, "Fewest moves")).toBeChecked();
  const words = await page.getByRole("status").innerText();

  await page.goto(`#/editor?position=${BLOCKS}`);
  await solve(BLOCKS);
  await button(page, "Next").click();
  await back();
  await solve(BLOCKS);
  await expect(progress(page)).toHaveText("2 / 2");
  await page.goBack();
  await radio(page, "3×3").click();
  await solve(TILES);
  await expect(progress(page)).toHaveText(/^4 /);
  expect(await page.getByRole("status").innerText()).toBe(words);

  await page.getByRole("slider").press("End");
  await radio(page, "Row by row").click();
  await expect(radio(page, "Row by row")).toBeChecked();
  await expect(page.getByRole("status")).toHaveText("Solved!");
  await page.reload();
  await expect(progress(page)).toHaveText("Done");
  await back();
  await solve(TILES);
  await expect(progress(page)).toHaveText(/^1 /);
});

test("at the end, another method leaves the board solved", async ({ page }) => {
  await page.goto(`#/editor?position=${TILES}&steps=human`);
  await page.getByRole("slider").press("End");
  const answered = page.getByRole("status").getByText("Solved!");
  await expect(answered).toBeVisible();
  await radio(page, "Fewest moves").click();
  await expect(answered).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await expect(progress(page)).toHaveText(/^(\d+) \/ \1$/);
});

test("arrow keys leave a clicked choice alone, and still work one that the keyboard is on", async ({
  page,
}) => {
  await page.goto("#/editor");
  await radio(page, "Lying").click();
  await page.keyboard.press("ArrowRight");
  await expect(radio(page, "Lying")).toBeChecked();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(radio(page, "Big")).toBeChecked();
});

test("an edited level is replaced under its own name, and kept under another", async ({ page }) => {
  const levels = page.getByRole("region", { name: "My levels" }).getByRole("link");
  const save = async (name: string) => {
    await button(page, "Save").click();
    await page.getByRole("textbox", { name: "Name of the level" }).fill(name);
    await page.keyboard.press("Enter");
    await page.getByRole("link", { name: "My levels" }).click();
  };
  const editFirst = async (position: string) => {
    await button(page, "Change “First”").click();
    await page.getByRole("link", { name: "Edit the board" }).click();
    await shows(page, position);
  };
  await page.goto(`#/editor?position=${BLOCKS}`);
  await save("First");
  await editFirst(BLOCKS);
  await cell(page, 4, 3).click();
  await save("Second");
  await expect(levels).toHaveCount(2);

  await editFirst(BLOCKS);
  await cell(page, 5, 4).click();
  await page.reload();
  await save("First");
  await expect(levels).toHaveCount(2);
  await editFirst("FZMH/FZMH/GGab/CCc./CC..");
});

test("the board, solution and step that the first release kept still open", async ({ page }) => {
  const [position, goal] = ["1 2/0 3", "1 2/3 0"];
  // The long way round, which no solver would choose again.
  const answer = { kind: "tiles", position, goal, solution: "DLURDLURDLU", length: 11, optimal: false };
  const stored = {
    draft: JSON.stringify({ position, goal, roles: {} }),
    "guide.plan": JSON.stringify({ request: { puzzle: position, goal, method: "human" }, answer, roles: {} }),
    "guide.step": "1",
  };
  await page.goto("#/editor");
  await page.evaluate((stored) => {
    for (const [name, value] of Object.entries(stored)) localStorage.setItem(`huarong.${name}`, value);
  }, stored);
  await page.reload();
  await shows(page, position);
  await button(page, "Solve").click();
  await expect(progress(page)).toHaveText("2 / 3");
  await button(page, "Next").click();
  await page.reload();
  await expect(progress(page)).toHaveText("3 / 3");
});
