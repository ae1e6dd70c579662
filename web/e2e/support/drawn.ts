import type { Page } from "@playwright/test";

/** The position as it is drawn, in the game's notation, read from the places of the pieces. */
export async function drawnPosition(page: Page, columns: number, rows: number): Promise<string> {
  // A board that has just appeared under the pointer cannot be hit yet.
  await page.locator(".board-field:not([data-just-appeared]) [data-piece]").first().waitFor();
  const cells = await page.getByRole("application").evaluate(
    (field, [columns, rows]) => {
      const box = field.getBoundingClientRect();
      return Array.from({ length: rows }, (_, y) =>
        Array.from({ length: columns }, (_, x) => {
          const [left, top] = [((x + 0.5) * box.width) / columns, ((y + 0.5) * box.height) / rows];
          const found = document.elementFromPoint(box.left + left, box.top + top);
          return found?.closest("[data-piece]")?.getAttribute("data-piece") ?? "";
        }),
      );
    },
    [columns, rows],
  );
  const [empty, between] = cells.flat().includes("1") ? ["0", " "] : [".", ""];
  return cells.map((row) => row.map((cell) => cell || empty).join(between)).join("/");
}

/** Slides a block by keyboard. */
export async function slide(page: Page, piece: string, key: string): Promise<void> {
  await page.locator(`[data-piece="${piece}"]`).focus();
  await page.keyboard.press(key);
}
