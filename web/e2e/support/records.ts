import { createHash } from "node:crypto";
import { expect, type Page } from "@playwright/test";

const players = [
  { id: "mei", name: "Mei" },
  { id: "markup", name: "<b>x</b>" },
];

/** A 3×3 won in `length` steps: one tile goes to and fro, and then two slide home. */
export function solve(number: number, player: string, ms: number, length: number, assisted = false) {
  const wasted = Array.from({ length: length - 2 }, (_, i) => `${"DU"[i % 2]}@${i}`);
  const log = [...wasted, `L2@${ms}`].join(" ");
  return {
    id: `game${number}-${createHash("sha256").update(log).digest("hex").slice(0, 8)}`,
    player,
    puzzle: "3x3",
    date: new Date(Date.UTC(2021, 2, number, 12)).toISOString(),
    time_ms: ms,
    length,
    metric: "steps",
    finished: true,
    assisted,
    ranked: !assisted,
    start: "1 2 3/4 5 6/0 7 8",
    goal: "1 2 3/4 5 6/7 8 0",
    log,
  };
}

/** Mei's five solves, whose middle three average 12 seconds; one by another player; one with help. */
export const results = [
  solve(1, "mei", 30_000, 40),
  solve(2, "mei", 14_000, 22),
  solve(3, "mei", 12_000, 30),
  solve(4, "mei", 8_000, 24),
  solve(5, "mei", 10_000, 26),
  solve(6, "markup", 9_500, 20),
  solve(7, "markup", 1_000, 4, true),
];

export function archive(of: object[] = results): string {
  return JSON.stringify({ format: "huarong-records", version: 1, players, documents: [], results: of });
}

export async function importText(page: Page, text: string): Promise<void> {
  const file = { name: "records.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
}

/** Imports an archive on the scores screen. A newcomer thereby becomes its first player, Mei. */
export async function seed(page: Page, text = archive()): Promise<void> {
  await page.goto("#/scores");
  await importText(page, text);
  await expect(page.getByRole("table").first()).toBeVisible();
  await expect(page.locator(".player-button")).toHaveText("Mei");
}
