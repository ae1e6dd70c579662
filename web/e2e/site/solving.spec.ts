import type { ToWorker } from "../../src/site/protocol.ts";
import { positionLink, Table } from "../support/board.ts";
import { expect, test } from "../support/fixtures.ts";
import { Engine } from "./engine.ts";

const VAST = "CC.a.b.c/CCd.e.f./.g.h.i.j/k.l.m.n./.o.p.q.r/s.t.u.v./.w.x.y.z/........";

test("a solve that would never end holds up no move, and ends when it is cancelled", async ({ page }) => {
  const engine = await Engine.start(page);
  const { position } = await engine.call("game.open", { size: "7x7" });
  let ended = false;
  const proof = engine.call("solve", { puzzle: position, optimal: true }, 1000).finally(() => {
    ended = true;
  });
  const { id } = await engine.call("game.open", { level: "heng-dao-li-ma" });
  await engine.call("game.act", { game: id, from: 0, actions: [{ do: "b:D", ms: 0 }] });
  expect(await engine.call("game.hint", { game: id })).toMatchObject({ remaining: 80, exact: true });
  expect(ended).toBe(false);
  await engine.cancel(1000);
  expect(await proof).toMatchObject({ solvable: true, optimal: false });

  await page.goto("#/play/heng-dao-li-ma");
  await expect(page.locator("[data-count]")).toHaveText("1");
});

test("a limit on time ends a search of either kind", async ({ page }) => {
  const engine = await Engine.start(page);
  const { position } = await engine.call("game.open", { size: "10x10" });
  const tiles = await engine.call("solve", { puzzle: position, optimal: true, time_ms: 100 });
  expect(tiles).toMatchObject({ solvable: true, optimal: false });
  expect(await engine.call("check", { puzzle: VAST, time_ms: 100 })).toMatchObject({ reachable: null });
});

test("a hint on a large board arrives", async ({ page }) => {
  const table = await Table.open(page, "#/play/10x10");
  await table.button("Hint").click();
  await expect(page.locator("[data-marked]")).toHaveCount(1);
});

test("the player moves while the solver thinks, and that cancels the search", async ({ page }) => {
  const table = await Table.open(page, positionLink(VAST));
  const heard = await page.workers()[0].evaluateHandle(() => {
    const orders: ToWorker[] = [];
    addEventListener("message", ({ data }) => orders.push(data));
    return orders;
  });
  const aboutTheHint = () =>
    heard.evaluate((orders) => {
      const hint = orders.find((order) => "operation" in order && order.operation === "game.hint");
      return orders
        .filter(({ id }) => id === hint?.id)
        .map((order) => ("cancel" in order ? "cancel" : "ask"));
    });
  await table.button("Hint").click();
  await expect.poll(aboutTheHint).toEqual(["ask"]);
  await table.piece("z").focus();
  await table.arrows("D");
  await expect(table.count).toHaveText("1");
  await expect.poll(aboutTheHint).toEqual(["ask", "cancel"]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
