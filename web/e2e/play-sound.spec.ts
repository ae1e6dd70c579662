import type { Page } from "@playwright/test";
import { NEARLY_WON, positionLink, Table } from "./support/board.ts";
import { expect, test } from "./support/fixtures.ts";

interface Heard {
  notes: [hertz: number, seconds: number][];
  clicks: number;
  vibrations: unknown[];
}

declare const heard: Heard;

/** Notes what the page asks of the real audio and vibration interfaces. */
function listen() {
  const record: Heard = { notes: [], clicks: 0, vibrations: [] };
  Object.assign(window, { heard: record });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when = 0) {
    record.notes.push([this.frequency.value, when]);
    start.call(this, when);
  };
  AudioBufferSourceNode.prototype.start = () => {
    record.clicks++;
  };
  navigator.vibrate = (pattern) => record.vibrations.push(pattern) > 0;
}

/** What was heard since the last call: hertz, and milliseconds from the first note. */
async function takeHeard(page: Page) {
  const { notes, ...rest } = await page.evaluate(() => {
    const taken = { ...heard };
    Object.assign(heard, { notes: [], clicks: 0, vibrations: [] });
    return taken;
  });
  const first = notes[0]?.[1] ?? 0;
  return {
    ...rest,
    notes: notes.map(([hertz, when]) => `${Math.round(hertz)}@${Math.round((when - first) * 1000)}`),
  };
}

test("the melodies, the click and the vibration are as written, and each has a switch", async ({ page }) => {
  await page.addInitScript(listen);
  const table = await Table.open(page, positionLink(NEARLY_WON));
  const win = async () => {
    await takeHeard(page);
    await table.dragMoves(NEARLY_WON, "a:D a:U C:R");
    await expect(table.status).toContainText("You won");
    return takeHeard(page);
  };
  const again = async () => {
    await table.button("Play again").click();
    await expect(table.count).toHaveText("0");
    return (await takeHeard(page)).notes;
  };
  const fanfare = ["262@0", "330@136", "392@273", "330@409", "392@545"];
  expect(await win()).toEqual({ notes: fanfare, clicks: 2, vibrations: [100] });
  expect(await again()).toEqual(["784@0", "784@150", "988@300", "784@450"]);

  await table.set("Sound");
  expect(await win()).toEqual({ notes: [], clicks: 0, vibrations: [100] });
  expect(await again()).toEqual([]);
  await table.set("Sound", "Vibration");
  expect(await win()).toEqual({ notes: fanfare, clicks: 2, vibrations: [] });
});

test("a move wakes the sound after iOS has interrupted it", async ({ page }) => {
  let resumed = 0;
  await page.exposeFunction("noteResume", () => resumed++);
  await page.addInitScript(`
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "interrupted" });
    AudioContext.prototype.resume = () => noteResume();
  `);
  await (await Table.open(page, positionLink(NEARLY_WON))).dragMoves(NEARLY_WON, "a:D");
  await expect.poll(() => resumed).toBeGreaterThan(0);
});
