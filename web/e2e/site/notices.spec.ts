import { OPENING, Table } from "../support/board.ts";
import { expect, sidewaysPhone, smallPhone, test } from "../support/fixtures.ts";
import { LEVEL } from "./support.ts";

test.use(smallPhone);

test("the menu says that the network may go only when every file is kept", async ({ page, site }) => {
  let answer = (_arrives: boolean) => {};
  const hold = () => {
    const arrives = new Promise<boolean>((resolve) => {
      answer = resolve;
    });
    site.serve = async (name, file) => (!name.endsWith("LICENSES.txt") || (await arrives) ? file : undefined);
  };
  const state = page.getByText(/offline/);
  hold();
  await page.goto("#/");
  await expect(state).toHaveText("Saving for offline play…");
  answer(false);
  await expect(state).toHaveCount(0);

  hold();
  await page.reload();
  await expect(state).toHaveText("Saving for offline play…");
  answer(true);
  await expect(state).toHaveText("Ready to play offline");

  for (const { viewport } of [smallPhone, sidewaysPhone]) {
    await page.setViewportSize(viewport);
    const boxes = await Promise.all(
      [state, page.locator(".player-button")].map((each) => each.boundingBox()),
    );
    const [left, right] = boxes.map((box) => ({ x: Number.NaN, width: 0, ...box })).sort((a, b) => a.x - b.x);
    expect(left.x + left.width, "clear of the player's button").toBeLessThanOrEqual(right.x);
  }
});

test("the storage notice says to export before installing, and on plain http only to export", async ({
  page,
}) => {
  await page.addInitScript("navigator.storage.persist = async () => false");
  await (await Table.open(page, LEVEL)).dragMoves(OPENING, "b:DR");
  await page.goto("#/");
  const note = page.getByRole("note");
  await expect(note).toContainText(/seven days.*Installing.*Export first/);

  await page.addInitScript(() => Object.defineProperty(window, "isSecureContext", { value: false }));
  await page.reload();
  await expect(note).toContainText(/seven days.*Export them/);
  await expect(note).not.toContainText(/install/i);
});
