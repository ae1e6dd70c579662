import { CARS, GATES, positionLink, Table } from "./support/board.ts";
import { expect, phone, test } from "./support/fixtures.ts";

test.use(phone);

test("a car cannot go sideways, even after a reload, and wins through its exit", async ({ page }) => {
  const table = await Table.open(page, positionLink(CARS.position, CARS.goal));
  await expect(table.status).toContainText("the red car to the exit on the right");
  await table.swipe([2.5, 1.5], [2.5, 4.5]);
  await table.shows("....../....c./AA..c./..b.../..b.../..bdd.", 1);
  await page.reload();
  await table.measure();

  await table.swipe([0.5, 2.5], [0.5, 0.5]);
  await table.arrows("D");
  await table.swipe([4.5, 1.5], [5.5, 1.5]);
  // The side of a car is no way to go, so a tap there counts for the nearer end.
  await table.tap([4.95, 1.8]);
  await table.shows("....c./....c./AA..../..b.../..b.../..bdd.", 2);

  await table.swipe([0.5, 2.5], [4.5, 3.5]);
  await expect(table.status).toContainText("You won in 3 moves.");
  await expect(table.piece("A")).toHaveCSS("opacity", "0");
  const [left] = table.pixel([6, 0]);
  expect((await table.piece("A").boundingBox())?.x).toBeGreaterThan(left);
});

test("a gate stops all but the marked block, and the review replays the game", async ({ page }) => {
  const table = await Table.open(page, positionLink(GATES.position, GATES.goal));
  await expect(table.piece("/")).toHaveAccessibleName(/^block, row 3, column 3.*Can go left, right\.$/);
  await expect(table.piece("*")).toHaveAccessibleName(/^the marked block.*May cross the striped gates/);
  await expect(table.piece("*").locator("[data-mark='★']")).toBeVisible();
  await expect(page.locator("[data-goal]")).toHaveText("★");
  await table.swipe([2.5, 2.5], [2.5, 4.5]);
  await table.shows("...../..*../../../...../.....", 0);

  await table.swipe([2.5, 2.5], [3.5, 2.5]);
  await table.swipe([2.5, 1.5], [2.5, 4.5]);
  await expect(table.status).toContainText("You won in 2 moves.");
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByText("A perfect game")).toBeVisible();
  await expect(page.locator("[data-gates]")).toBeVisible();
  await table.arrows("RR");
  await expect(table.won).toBeVisible();
});

test("a large board zooms, and is dragged about by what cannot move", async ({ page }) => {
  const rows = (first: string) => [first.padEnd(32, "."), ...Array(31).fill(".".repeat(32))].join("/");
  const table = await Table.open(page, positionLink(rows("a"), rows("..a")));
  await table.button("Zoom in").click();
  await table.measure();
  const box = async () => (await table.piece("a").boundingBox()) ?? { x: 0, width: 0 };
  const { x, width } = await box();
  expect(width).toBeGreaterThan(30);

  await table.swipe([5.5, 5.5], [4.5, 5.5], [4, 5.5]);
  await expect.poll(async () => (await box()).x).toBeCloseTo(x - 1.5 * width, -1);
  await table.swipe([3.5, 5.5], [4.5, 5.5], [6.5, 5.5]);
  await table.swipe([0.5, 0.5], [1.5, 0.5], [2.5, 0.5]);
  await expect(table.status).toContainText("You won in 1 move.");
});
