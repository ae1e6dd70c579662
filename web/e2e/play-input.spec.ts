import { OPENING, positionLink, Table } from "./support/board.ts";
import { expect, phone, test } from "./support/fixtures.ts";

const LEVEL = "#/play/heng-dao-li-ma";
const MIXED = "8 6 7/2 5 4/3 1 0";

test.describe("on a phone", () => {
  test.use(phone);

  test("a finger drags a block round a corner, taps it, and lets go outside the board", async ({ page }) => {
    const table = await Table.open(page, LEVEL);
    await table.swipe([1.5, 3.5], [1.6, 4.2], [2.4, 4.5]);
    await table.shows("FCCZ/FCCZ/MGGH/M.cH/a.bd", 1);
    await table.tap([2.2, 3.5]);
    await table.shows("FCCZ/FCCZ/MGGH/Mc.H/a.bd", 2);
    await table.swipe([1.5, 3.5], [1.5, 4.2], [1.5, 6]);
    await table.shows("FCCZ/FCCZ/MGGH/M..H/acbd", 2);
    await table.button("Undo").tap();
    await table.shows("FCCZ/FCCZ/MGGH/M.cH/a.bd", 1);
  });

  test("a tap slides a run of tiles, and a swipe fires once, at a third of a tile", async ({ page }) => {
    const table = await Table.open(page, positionLink(MIXED));
    await table.tap([2.5, 0.5]);
    await table.shows("8 6 0/2 5 7/3 1 4", 2);
    await table.swipe([0.5, 0.5], [0.9, 0.5], [2.5, 0.5]);
    await table.shows("0 8 6/2 5 7/3 1 4", 4);
    await table.swipe([1.5, 1.5], [1.5, 1.2]);
    await table.swipe([1.5, 1.5], [1.1, 1.5]);
    await table.shows("8 0 6/2 5 7/3 1 4", 5);
  });
});

test("of 200 inputs at 20 a second none is lost", async ({ page }) => {
  const table = await Table.open(page, positionLink(MIXED));
  const lap = [
    () => table.arrows("R"),
    () => table.click([1.5, 1.5]),
    () => table.arrows("L"),
    () => table.click([2.5, 2.5]),
  ];
  const begun = Date.now();
  for (let input = 0; input < 200; input++) {
    await lap[input % 4]?.();
    await new Promise((resume) => setTimeout(resume, begun + 50 * (input + 1) - Date.now()));
  }
  // Three laps restore the three tiles, so fifty are as two.
  await table.shows("8 6 7/2 1 5/3 4 0", 200);
});

test("undo and redo take whole moves, and a restart can be undone", async ({ page }) => {
  const table = await Table.open(page, LEVEL);
  const played = "FCCZ/FCCZ/MGGH/M.cH/.abd";
  await expect(table.button("Undo")).toBeDisabled();
  await table.dragMoves(OPENING, "b:DR a:R");
  await table.button("Restart").click();
  await table.shows(OPENING, 0);
  await table.button("Undo").click();
  await table.shows(played, 2);
  await table.press("z", "Control+z");
  await table.shows(OPENING, 0);
  await table.button("Redo").click();
  await table.press("y");
  await table.shows(played, 2);
});

test("inputs made while an undo is on its way wait for it", { tag: "@server" }, async ({ page }) => {
  const table = await Table.open(page, LEVEL);
  let open = () => {};
  const gate = new Promise<void>((resolve) => {
    open = resolve;
  });
  await page.route("**/game.act", (route) => gate.then(() => route.continue()));
  await table.dragMoves(OPENING, "b:DR");
  expect(await table.position()).toBe("FCCZ/FCCZ/MGGH/M.cH/a.bd");
  await table.press("z");
  await table.dragMoves(OPENING, "a:R2 b:D");
  await table.press("z", "ArrowDown");
  open();
  await table.shows("FCCZ/FCCZ/MGGH/M.cH/.bad", 2);
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [844, 390],
  [768, 1024],
  [1920, 1080],
] as const) {
  test(`the board is as large as fits ${width}×${height}, and nothing scrolls or overlaps`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const link of [LEVEL, "#/play/20x20", "#/play/2x20"]) {
      await Table.open(page, link);
      const { boxes, scrolls } = await page.evaluate(() => ({
        boxes: [...document.querySelectorAll(".board, header, .figures, .status, .buttons .button")].map(
          (part) => part.getBoundingClientRect().toJSON(),
        ),
        scrolls:
          document.documentElement.scrollHeight > innerHeight ||
          document.documentElement.scrollWidth > innerWidth,
      }));
      const board = await page.locator(".board").boundingBox();
      const outside = boxes.filter(
        (box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height,
      );
      const overlapping = boxes.filter((a, index) =>
        boxes
          .slice(0, index)
          .some((b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1),
      );
      expect({ link, scrolls, outside, overlapping }).toEqual({
        link,
        scrolls: false,
        outside: [],
        overlapping: [],
      });
      expect(Math.max((board?.width ?? 0) / width, (board?.height ?? 0) / height)).toBeGreaterThan(0.5);
    }
  });
}
