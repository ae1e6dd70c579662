import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { violations } from "../support/axe.ts";
import { OPENING, Table } from "../support/board.ts";
import { expect, test } from "../support/fixtures.ts";
import { archive, importText, results, seed, solve } from "../support/records.ts";
import { exported, LEVEL, storedResults, winInOne } from "./support.ts";

for (const granted of [true, false]) {
  test(`the first move asks for persistent storage, which is ${granted ? "granted" : "refused"}`, async ({
    page,
  }) => {
    let asked = 0;
    await page.exposeFunction("answer", () => ++asked > 0 && granted);
    await page.addInitScript("navigator.storage.persist = () => answer()");
    const table = await Table.open(page, LEVEL);
    expect(asked).toBe(0);
    await table.dragMoves(OPENING, "b:DR a:R");
    await page.goto("#/");
    await expect(page.getByRole("link", { name: /^Continue/ })).toBeVisible();
    expect(asked).toBe(1);
    const note = page.getByRole("note");
    await expect(note).toHaveCount(granted ? 0 : 1);
    if (granted) return;

    await page.reload();
    await expect(note).toContainText("This browser may clear your records.");
    expect(await violations(page)).toEqual([]);
    await note.getByRole("button", { name: "Close" }).click();
    await page.reload();
    await expect(page.getByRole("link", { name: /^Continue/ })).toBeVisible();
    await expect(note).toHaveCount(0);
  });
}

test("without IndexedDB the game says so, plays, and exports", async ({ page, site }) => {
  site.serve = (name, file) =>
    name.includes("worker") ? `delete WorkerGlobalScope.prototype.indexedDB;${file}` : file;
  await winInOne(page);
  await expect(page.getByRole("alert")).toContainText("will not store your records");
  await page.getByRole("alert").getByRole("button", { name: "Close" }).click();
  expect(await storedResults(page)).toHaveLength(1);
  await page.goto("#/");
  await expect(page.getByRole("alert")).toContainText("will not store your records");
  expect(await violations(page)).toEqual([]);
});

test("when storage is full the game says so and plays on, and what was stored stays", async ({
  page,
  site,
}) => {
  const browser = await page.context().newCDPSession(page);
  const origin = new URL(site.url).origin;
  // The service worker's cache would take all the room.
  site.serve = (name, file) => (name === "sw.js" ? undefined : file);
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 100_000 });
  await seed(page);
  const many = Array.from({ length: 300 }, (_, i) => solve(100 + i, "mei", 20_000, 100));
  await importText(page, archive(many));
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await page.getByRole("alert").getByRole("button", { name: "Close" }).click();
  await winInOne(page);
  expect(await storedResults(page)).toHaveLength(results.length + many.length + 1);
  await page.reload();
  expect(await storedResults(page)).toHaveLength(results.length);
});

test("the records of a newer version are left as they are", async ({ page }) => {
  const upgrade = () =>
    new Promise((resolve) => {
      const request = indexedDB.open("huarong", 3);
      request.onsuccess = () => {
        const count = request.result.transaction("results").objectStore("results").count();
        count.onsuccess = () => resolve(count.result);
      };
    });
  await seed(page);
  expect(await page.evaluate(upgrade)).toBe(results.length);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("belong to a newer version");
  await winInOne(page);
  expect(await page.evaluate(upgrade)).toBe(results.length);
});

test("two tabs that write at once lose nothing", async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  await Promise.all(tabs.map((tab) => tab.goto("#/scores")));
  await Promise.all(
    tabs.map(async (tab, index) => {
      const own = Array.from({ length: 20 }, (_, i) => solve(100 * (index + 1) + i, "mei", 9_000, 10));
      await importText(tab, archive([...results, ...own]));
      await expect(tab.getByRole("status")).toContainText("New results");
      const table = await Table.open(tab, index ? LEVEL : "#/play?position=1 2 3/4 5 6/0 7 8");
      if (index) await table.dragMoves(OPENING, "b:DR a:R");
      else await table.arrows("LL");
      await expect(index ? table.count : table.status).toContainText("2");
    }),
  );
  await page.reload();
  expect(await storedResults(page)).toHaveLength(results.length + 41);
  await (await Table.open(page, LEVEL)).shows("FCCZ/FCCZ/MGGH/M.cH/.abd", 2);
});

test("an export moves to the program and back", async ({ page, server, browser, baseURL }) => {
  await seed(page);
  await winInOne(page);
  await (await Table.open(page, LEVEL)).dragMoves(OPENING, "b:DR a:R");
  await page.goto("#/");
  await expect(page.getByRole("link", { name: /Continue.*2 moves/ })).toBeVisible();
  const fromPage = await exported(page);
  const file = join(server.home, "from-page.json");
  writeFileSync(file, fromPage);
  server.run("scores", "import", file);
  const fromProgram = server.run("scores", "export");
  expect(JSON.parse(fromProgram)).toEqual(JSON.parse(fromPage));
  expect(server.run("scores", "export", "--csv")).toBe(await exported(page, "Results as CSV"));

  const phone = await browser.newPage({ baseURL });
  await seed(phone, fromProgram);
  expect(await storedResults(phone)).toHaveLength(results.length + 1);
  await (await Table.open(phone, LEVEL)).shows("FCCZ/FCCZ/MGGH/M.cH/.abd", 2);
  await phone.close();
});

test("an import reads the same in every encoding", async ({ page }) => {
  const [before = "", after = ""] = archive().split("Mei");
  const around = (hex: string) =>
    Buffer.concat([Buffer.from(before), Buffer.from(hex, "hex"), Buffer.from(after)]);
  const text = `\ufeff${before}張飛${after}\r\n`;
  const files = [Buffer.from(text), Buffer.from(text, "utf16le"), around("8f88ef77"), around("b169adb8")];
  await page.goto("#/scores");
  for (const [index, buffer] of files.entries()) {
    // Under new IDs, a player is known again only by the very same name.
    const encoding = index === 1 ? "utf16le" : "latin1";
    const renamed = Buffer.from(buffer.toString(encoding).replaceAll('"mei"', `"mei${index}"`), encoding);
    await page.reload();
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "records.json", mimeType: "", buffer: renamed });
    // The last two are not Unicode, so the page first shows the name as it reads it.
    if (index > 1)
      await page
        .getByRole("dialog")
        .filter({ hasText: "張飛" })
        .getByRole("button", { name: "Import" })
        .click();
    await expect(page.getByRole("status")).toContainText(`New results: ${index ? 0 : results.length}.`);
  }
  const { players } = JSON.parse(await exported(page));
  expect(players.map(({ name }: { name: string }) => name)).toEqual(["張飛", "<b>x</b>"]);
});
