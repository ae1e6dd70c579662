import type { Page } from "@playwright/test";
import { Table } from "./board.ts";

/** The position of the board that a link or a button has just opened. */
export async function drawnPosition(page: Page): Promise<string> {
  return (await new Table(page).measure()).position();
}

/** Slides a block by keyboard. */
export async function slide(page: Page, piece: string, key: string): Promise<void> {
  await new Table(page).piece(piece).focus();
  await page.keyboard.press(key);
}
