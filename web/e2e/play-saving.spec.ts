import { NEARLY_WON, OPENING, positionLink, Table } from "./support/board.ts";
import { expect, test } from "./support/fixtures.ts";

const LEVEL = "#/play/heng-dao-li-ma";
const TWO_MOVES = "FCCZ/FCCZ/MGGH/M.cH/.abd";

test("every puzzle keeps its own game across a reload, history and all", async ({ page }) => {
  const table = await Table.open(page, LEVEL);
  await table.dragMoves(OPENING, "b:DR a:R");
  await page.reload();
  await table.shows(TWO_MOVES, 2);
  const scramble = await (await Table.open(page, "#/play/4x4")).position();
  await page.goto(LEVEL);
  await table.button("Undo").click();
  await table.shows("FCCZ/FCCZ/MGGH/M.cH/a.bd", 1);
  await (await Table.open(page, "#/play/4x4")).shows(scramble, 0);
});

test("while the server is away the page says so, plays on, and then saves the win", {
  tag: "@server",
}, async ({ page, server }) => {
  const table = await Table.open(page, positionLink(NEARLY_WON));
  await server.stop();
  await table.dragMoves(NEARLY_WON, "d:L");
  await expect(table.status).toContainText("The server is not answering. Your moves are kept");
  await table.drag([3.5, 3.5], [3.5, 4.5]);
  await table.drag([2.5, 4.5], [2.5, 3.5], [3.5, 3.5]);
  await table.click([1.8, 4]);
  await expect(table.won).toBeVisible();
  await server.start();
  await expect(table.status).toContainText("You won in 4 moves.");
  const results = server.run("scores", "--all", "--json").trim().split("\n");
  expect(results.map((line) => JSON.parse(line).length)).toEqual([4]);
});

test("moves that never reached the server outlive the page", { tag: "@server" }, async ({ page, server }) => {
  const table = await Table.open(page, LEVEL);
  await server.stop();
  await table.dragMoves(OPENING, "b:DR a:R");
  await page.goto("about:blank");
  await server.start();
  await page.goto(LEVEL);
  await table.shows(TWO_MOVES, 2);
});

test("a tab that fell behind shows the other's game, and plays on from there", async ({ page, context }) => {
  const first = await Table.open(page, LEVEL);
  const second = await Table.open(await context.newPage(), LEVEL);
  await second.dragMoves(OPENING, "b:DR a:R");
  await second.shows(TWO_MOVES, 2);

  await first.dragMoves(OPENING, "d:L");
  await expect(first.status).toContainText("another window");
  await first.shows(TWO_MOVES, 2);
  await first.dragMoves(TWO_MOVES, "c:L");
  await first.shows("FCCZ/FCCZ/MGGH/Mc.H/.abd", 3);
});

test("a tab follows when another deals a new scramble", async ({ page, context }) => {
  const first = await Table.open(page, "#/play/5x5");
  const second = await Table.open(await context.newPage(), "#/play/5x5");
  const old = await first.position();
  await second.button("New scramble").click();
  await expect.poll(() => second.position()).not.toBe(old);
  const dealt = await second.position();

  await first.arrows(old.split("/").some((row) => row.startsWith("0 ")) ? "L" : "R");
  await first.shows(dealt, 0);
  await first.arrows(dealt.split("/").some((row) => row.startsWith("0 ")) ? "L" : "R");
  await expect(first.count).toHaveText("1");
});
