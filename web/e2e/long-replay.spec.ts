import { Table } from "./support/board.ts";
import { expect, test } from "./support/fixtures.ts";

/** A 20×20 board with these tiles in its bottom right corner. 1 and 2 are swapped, so it is never won. */
function withCorner(...corner: number[]): string {
  const cells = Array.from({ length: 400 }, (_, index) => index + 1);
  cells.splice(0, 2, 2, 1);
  cells.splice(378, 2, ...corner.slice(0, 2));
  cells.splice(398, 2, ...corner.slice(2));
  return Array.from({ length: 20 }, (_, y) => cells.slice(y * 20, y * 20 + 20).join(" ")).join("/");
}

test("a long replay is a small download, and its scrubber shows any position @server", async ({ page }) => {
  // The blank circles the corner. Each circle turns its three tiles on by one place.
  const start = withCorner(380, 379, 399, 0);
  const answer = page.waitForResponse("**/link.open");
  await page.goto(`#/review?position=${encodeURIComponent(start)}&moves=${"RDLU".repeat(2500)}`);
  expect((await (await answer).body()).length).toBeLessThan(1_000_000);

  const table = new Table(page);
  await expect(table.board).toBeVisible();
  await table.measure();
  for (const [count, corner] of [
    [10_000, [379, 399, 380, 0]],
    [6001, [380, 379, 0, 399]],
  ] as const) {
    await page.getByRole("slider").fill(String(count));
    await table.shows(withCorner(...corner), count);
  }
});
