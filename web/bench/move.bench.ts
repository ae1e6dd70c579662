import { Engine } from "../e2e/site/engine.ts";
import { expect, test } from "../e2e/support/fixtures.ts";

test.use({ onSite: true });
test.setTimeout(300_000);

/** Plays a new 20×20 game, and returns how long each of the moves after the first `before` took. */
async function timeMoves(engine: Engine, before: number, timed: number): Promise<number[]> {
  const { id, position } = await engine.call("game.open", { size: "20x20", fresh: true });
  const thereAndBack = position.split("/")[0].split(" ").includes("0") ? "UD" : "DU";
  const action = (index: number) => ({ do: thereAndBack[index % 2], ms: index * 100 });
  const actions = Array.from({ length: before }, (_, index) => action(index));
  await engine.call("game.act", { game: id, from: 0, actions });
  const times = [];
  for (let from = before; from < before + timed; from++) {
    const { game } = await engine.call("game.act", { game: id, from, actions: [action(from)] });
    expect(game.count).toBe(from + 1);
    times.push(engine.lastMs);
  }
  return times;
}

const mean = (times: number[]) => times.reduce((sum, ms) => sum + ms) / times.length;

test("a move after 50,000 costs at most twice the first", async ({ page }) => {
  const engine = await Engine.start(page);
  await timeMoves(engine, 0, 100); // lets the browser optimise the code
  const first = [];
  for (let game = 0; game < 13; game++) first.push(...(await timeMoves(engine, 0, 20)));
  // Enough moves for two of them to write a part of the log.
  const late = await timeMoves(engine, 50_000, 260);
  console.log(
    `a 20×20 move on IndexedDB: ${mean(first).toFixed(1)} ms at first, ${mean(late).toFixed(1)} ms after 50,000`,
  );
  expect(mean(late)).toBeLessThanOrEqual(2 * mean(first));
});
