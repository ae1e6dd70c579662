import { NEARLY_WON, positionLink, type Spot } from "../support/board.ts";
import { test as base, expect } from "../support/fixtures.ts";
import type { Browser } from "./browser.ts";
import { hasFirefox, openFirefox } from "./firefox.ts";
import { hasWebKit, openWebKit } from "./webkit.ts";

const browsers = [
  { name: "Firefox", installed: hasFirefox, open: openFirefox },
  { name: "WebKit", installed: hasWebKit, open: openWebKit },
];

/** Waits until an element is drawn with this text in it, brings it into view, and gives its middle. */
async function find(browser: Browser, selector: string, text = ""): Promise<Spot> {
  const look = (wanted: string) => {
    const [selector, text] = JSON.parse(wanted);
    const found = [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(text));
    found?.scrollIntoView({ block: "nearest" });
    const box = found?.getBoundingClientRect();
    return box ? [box.x + box.width / 2, box.y + box.height / 2] : document.body.textContent;
  };
  let spot: unknown;
  await expect(async () => {
    spot = await browser.evaluate(look, JSON.stringify([selector, text]));
    expect(spot, `${selector} with "${text}"`).toEqual([expect.any(Number), expect.any(Number)]);
  }).toPass({ timeout: 30_000, intervals: [100] });
  return spot as Spot;
}

/** Cao Cao goes one cell to the right; the soldier is two and a half away. */
async function dragToWin(browser: Browser): Promise<void> {
  const [x, y] = await find(browser, "[data-piece=C]");
  const [soldier] = await find(browser, "[data-piece=c]");
  await browser.drag([x, y], [x + (soldier - x) * 0.4, y]);
  await find(browser, "[role=status]", "You won in 1 move");
}

/** Reads the file that the page offers, and holds back the download, which would open a dialog. */
async function exportedResults(browser: Browser): Promise<unknown[]> {
  await browser.evaluate(() => {
    URL.createObjectURL = (file) => {
      void (file as Blob).text().then((exported) => Object.assign(window, { exported }));
      return "";
    };
    HTMLAnchorElement.prototype.click = () => {};
  });
  await find(browser, "button", "Export everything");
  // Not by its place, which changes as the scores arrive.
  await browser.evaluate(() =>
    [...document.querySelectorAll("button")]
      .find((each) => each.textContent.includes("Export everything"))
      ?.click(),
  );
  const exported = () => browser.evaluate(() => Reflect.get(window, "exported") ?? "");
  await expect.poll(exported).not.toBe("");
  return JSON.parse(await exported()).results;
}

/** How far the numbers of a thumbnail are from the middles of their tiles, at most, in tiles. */
function letteringOffset(): number {
  const middle = ({ y, height }: DOMRect) => y + height / 2;
  const offsets = [...document.querySelectorAll(".thumbnail [data-tone] > text")].map((text) => {
    const tile = (text.previousElementSibling as Element).getBoundingClientRect();
    return Math.abs(middle(text.getBoundingClientRect()) - middle(tile)) / tile.height;
  });
  return Math.max(...offsets);
}

/** How far the last column is from the board's edge, in pixels, at the worst of several sizes. */
function columnDrift(): number {
  const space = document.querySelector(".board-space") as HTMLElement;
  const right = (element: Element) => element.getBoundingClientRect().right;
  const drifts = [300, 305, 310, 315].map((width) => {
    space.style.width = `${width}px`;
    const last = Math.max(...[...space.querySelectorAll("[data-piece]")].map(right));
    return Math.abs(last - right(space.querySelector(".board-field") as Element));
  });
  return Math.max(...drifts);
}

for (const { name, installed, open } of browsers) {
  const test = base.extend<{ visitor: Browser }>({
    visitor: async ({ server }, use) => {
      const browser = await open(server.home);
      await use(browser);
      await browser.close();
    },
  });

  test.describe(() => {
    test.skip(!installed, `${name} is not installed`);

    test(`${name} draws true, and offline keeps a win through a reload and exports it`, async ({
      visitor,
      site,
    }) => {
      test.slow();
      await visitor.goto(site.url);
      await find(visitor, ".thumbnail [data-tone] > text", "15");
      expect.soft(await visitor.evaluate(letteringOffset), "thumbnail lettering").toBeLessThan(0.08);
      await visitor.goto(`${site.url}#/play/20x20`);
      await find(visitor, "[data-piece='399']");
      expect.soft(await visitor.evaluate(columnDrift), "drift across 20×20").toBeLessThan(1);

      await visitor.goto(`${site.url}#/`);
      await find(visitor, "p", "Ready to play offline");
      expect(await visitor.evaluate(() => document.body.textContent)).not.toContain("too old");
      await site.stop();
      await visitor.reload();
      await visitor.goto(site.url + positionLink(NEARLY_WON));
      await dragToWin(visitor);

      await visitor.goto(`${site.url}#/scores`);
      await visitor.reload();
      expect(await exportedResults(visitor)).toMatchObject([
        { start: NEARLY_WON, length: 1, finished: true },
      ]);
    });
  });
}
