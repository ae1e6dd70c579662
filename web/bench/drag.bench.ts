import { setTimeout as sleep } from "node:timers/promises";
import { type Spot, Table } from "../e2e/support/board.ts";
import { expect, phone, test } from "../e2e/support/fixtures.ts";

const SLOWDOWN = 4;
const SECONDS = 5;
const TOUCHES_A_SECOND = 120;
const FRAME_MS = 1000 / 60;

/** To and fro round the corner of the classic opening, once a second. */
function fingerAt(seconds: number): Spot {
  const along = 1 - Math.cos(2 * Math.PI * seconds);
  return [1.5 + Math.max(0, along - 1), 3.5 + Math.min(1, along)];
}

test.use(phone);

test(`frames a second in a drag, with the CPU slowed ${SLOWDOWN} times`, async ({ page }) => {
  const table = await Table.open(page, "#/play/heng-dao-li-ma");
  // With one move made and taken back, the clock is ticking too.
  await table.swipe([0.5, 4.5], [1.5, 4.5]);
  await table.button("Undo").tap();
  await expect(table.button("Redo")).toBeEnabled();
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const touch = (type: "touchStart" | "touchMove", seconds: number) => {
    const [x, y] = table.pixel(fingerAt(seconds));
    return device.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  };
  await touch("touchStart", 0);

  const filming = table.piece("b").evaluate(async (piece, ms) => {
    const frames: { time: number; place: string }[] = [];
    while ((frames.at(-1)?.time ?? 0) - (frames[0]?.time ?? 0) < ms) {
      frames.push({ time: await new Promise(requestAnimationFrame), place: piece.style.transform });
    }
    return frames;
  }, SECONDS * 1000);
  const begun = performance.now();
  const sent = [];
  for (let seconds = 0; seconds < SECONDS; seconds = (performance.now() - begun) / 1000) {
    sent.push(touch("touchMove", seconds));
    await sleep(1000 / TOUCHES_A_SECOND);
  }
  const [frames] = await Promise.all([filming, ...sent] as const);

  const gaps = frames.slice(1).map(({ time }, index) => time - (frames[index]?.time ?? 0));
  const moving = frames.filter(({ place }, index) => place !== frames[index - 1]?.place).length;
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  const late = gaps.filter((gap) => gap > 1.5 * FRAME_MS).length;
  console.log(
    `drag: ${rate.toFixed(1)} frames a second; of ${frames.length} frames ${moving} moved the piece ` +
      `and ${late} were late; the longest took ${Math.max(...gaps).toFixed(1)} ms`,
  );
  expect(moving, "frames in which the piece followed the finger").toBeGreaterThan(frames.length / 2);
});
