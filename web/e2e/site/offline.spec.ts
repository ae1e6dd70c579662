import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { OPENING, Table } from "../support/board.ts";
import { wholeChromium } from "../support/chromium.ts";
import { expect, test } from "../support/fixtures.ts";
import { cached, isEngine, LEVEL, storedResults, winInOne } from "./support.ts";

test("after one visit a game is won offline with a hint, and its result outlives a reload", async ({
  page,
  context,
  site,
}) => {
  await page.goto("#/");
  expect(new URL(page.url()).pathname).toBe("/some/sub-path/");
  await cached(page);
  await site.stop();
  await context.setOffline(true);
  await page.reload();

  await page.getByRole("link", { name: /^Play/ }).click();
  const table = await new Table(page).measure();
  await table.press("h", "h");
  await expect(table.status).toContainText("Slide Cao Cao down. 1 move to go.");
  await table.piece("C").focus();
  await table.arrows("DD");
  await expect(table.status).toHaveText("You won in 1 move. With help, so not ranked.");

  await page.reload();
  await page.goto("#/scores");
  await page.getByRole("radio", { name: "Latest" }).click();
  await expect(page.getByRole("table", { name: "High scores" }).locator("tbody tr")).toHaveText([
    /with help/,
  ]);

  // So does a language that was never loaded, by a link to which a chat app has added a query.
  await page.goto("?from=chat#/settings");
  await page.getByRole("radio", { name: "繁體中文" }).check();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("設定");
});

test("the menu draws before the engine arrives, and a choice made meanwhile is kept", async ({
  page,
  site,
}) => {
  let arrive = () => {};
  const arrival = new Promise<void>((resolve) => {
    arrive = resolve;
  });
  site.serve = (name, file) => (isEngine(name) ? arrival.then(() => file) : file);
  await page.goto("#/");
  await expect(page.getByText("Setting out the pieces…")).toBeVisible();
  await page.getByRole("link", { name: "Classic" }).click();
  await expect(page.getByRole("main")).toHaveText("Setting out the pieces…");
  arrive();
  await expect(page.getByRole("region", { name: "Famous layouts" })).toBeVisible();
});

test("an engine that fails to arrive is tried again", async ({ page, site }) => {
  site.serve = (name, file) => (isEngine(name) ? undefined : file);
  await page.goto("#/");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  site.serve = (_, file) => file;
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("link", { name: /^Play/ })).toBeVisible();
  await cached(page);
});

test("an update waits for the game, for the player and for other tabs, and keeps the records", async ({
  page,
  context,
  site,
}) => {
  await winInOne(page);
  await cached(page);
  const table = await Table.open(page, LEVEL);
  await table.dragMoves(OPENING, "b:DR");
  site.serve = (name, file) => {
    if (name === "index.html") return String(file).replace("<body>", '<body data-release="next">');
    return name === "sw.js" ? String(file).replace(/(?<=url:"index.html",revision:")/, "next") : file;
  };
  const next = "body[data-release=next]";
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  const waiting = async () => (await navigator.serviceWorker.getRegistration())?.waiting?.state;
  await expect.poll(() => page.evaluate(waiting)).toBe("installed");
  await table.dragMoves("FCCZ/FCCZ/MGGH/M.cH/a.bd", "a:R");
  await expect(table.count).toHaveText("2");
  await expect(page.getByRole("note")).toHaveCount(0);

  const other = await context.newPage();
  await Table.open(other, "#/play/3x3");
  await page.goto("#/");
  await page.getByRole("button", { name: "Update" }).click();
  await expect(page.getByRole("note")).toContainText("Close the game's other windows first.");
  await expect(page.locator(next)).toHaveCount(0);
  await expect(other.locator(next)).toHaveCount(0);

  await other.close();
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held?.length)).toBe(1);
  await page.getByRole("button", { name: "Update" }).click();
  await expect(page.locator(next)).toHaveCount(1);
  await expect(page.getByRole("link", { name: /Continue.*2 moves/ })).toBeVisible();
  expect(await storedResults(page)).toHaveLength(1);
});

test("the browser offers to install it as an app, whose icons are there", async ({
  playwright,
  site,
}, info) => {
  // The usual profile is incognito, where nothing installs.
  const profile = await playwright.chromium.launchPersistentContext(info.outputPath("profile"), {
    executablePath: wholeChromium(),
  });
  const page = await profile.newPage();
  await page.goto(site.url);
  const browser = await profile.newCDPSession(page);
  expect(await browser.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  const { errors, data = "" } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, ...manifest } = JSON.parse(data);
  expect(manifest).toMatchObject({ display: "standalone", start_url: "./", scope: "./" });
  const measure = (src: string | null) =>
    page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, src);
  const found = [];
  for (const { src, sizes, purpose } of icons) {
    expect(await measure(src)).toBe(sizes);
    found.push(`${purpose} ${sizes}`);
  }
  expect(found).toEqual(["any 192x192", "any 512x512", "maskable 512x512"]);
  expect(await measure(await page.locator("link[rel=apple-touch-icon]").getAttribute("href"))).toBe(
    "180x180",
  );
  await profile.close();
});

test("the page's own policy stops a script that is not one of its files", async ({ context }) => {
  const page = await context.newPage();
  await page.goto("#/");
  await expect(page.addScriptTag({ content: "document.title = 'ran'" })).rejects.toThrow(/Content.Security/);
});

test("the site carries its licences, and the program's bundle carries nothing of the site", () => {
  const read = (name: string) => readFileSync(join(process.env.HUARONG_SITE ?? "", name), "utf8");
  const works = read("assets/LICENSES.txt").match(/^.+(?=\n=+\n)/gm);
  expect(works).toEqual(expect.arrayContaining(["Go", "golang.org/x/text", "preact", "idb", "workbox-core"]));
  expect(read("assets/brush-LICENSE.txt")).toContain("SIL OPEN FONT LICENSE");

  const bundle = join(import.meta.dirname, "../../dist");
  const files = readdirSync(bundle, { recursive: true, encoding: "utf8" });
  expect(files.filter((name) => /sw\.js|wasm|worker|manifest/.test(name))).toEqual([]);
  const scripts = files
    .filter((name) => name.endsWith(".js"))
    .map((name) => readFileSync(join(bundle, name)));
  expect(scripts.join("")).not.toMatch(/serviceWorker|WebAssembly/);
});
