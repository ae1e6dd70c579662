import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures.ts";
import { Engine } from "./engine.ts";

const fixture = (name: string) =>
  JSON.parse(readFileSync(join(import.meta.dirname, "testdata", name), "utf8"));

// The first release wrote the database and the export. Its game of the level has 301 actions.
test("the records of version 1 open whole, and two tabs go on with their long game", async ({
  browser,
  site,
}) => {
  const exported = fixture("v1-export.json");
  const [player, other] = exported.players;
  const level = { level: "heng-dao-li-ma", player: player.id };
  const origin = {
    origin: new URL(site.url).origin,
    // Engine.start waits for the menu of a player who has no game to continue.
    localStorage: [{ name: "huarong.player", value: other.id }],
    indexedDB: fixture("v1-indexeddb.json"),
  };
  const context = await browser.newContext({
    baseURL: site.url,
    storageState: { cookies: [], origins: [origin] },
  });
  const page = await context.newPage();
  const tabs = [await Engine.start(page), await Engine.start(await context.newPage())];
  expect(JSON.parse((await tabs[0].call("scores.export", {})).text)).toEqual(exported);
  // The first release refuses any version above 1.
  expect(await page.evaluate(() => indexedDB.databases())).toContainEqual({ name: "huarong", version: 2 });

  const { id } = await tabs[0].call("game.open", level);
  const actions = Array.from({ length: 100 }, (_, i) => ({ do: `b:${"DU"[i % 2]}`, ms: 0 }));
  for (let turn = 0; turn < 4; turn++) {
    const request = { game: id, from: 301 + 100 * turn };
    const moved = await tabs[turn % 2].call("game.act", { ...request, actions });
    const late = await tabs[1 - (turn % 2)].call("game.act", {
      ...request,
      actions: [{ do: "undo", ms: 0 }],
    });
    expect([moved.conflict, late.conflict]).toEqual([false, true]);
    expect(late.game).toEqual(moved.game);
  }
  const reloaded = await Engine.start(await context.newPage());
  expect(await reloaded.call("game.open", level)).toMatchObject({ actions: 701, count: 1 });
  await context.close();
});
