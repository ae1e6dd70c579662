import { expect, test } from "./support/fixtures.ts";

test("a pack is imported, exported and removed", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto("./#/levels");
  const buffer = Buffer.from("<b>One</b>\tFZMH/FZMH/GGab/CC.c/CC.d\n2 1/3 0\n");
  await page.locator("input[type=file]").setInputFiles({ name: "Mine.txt", mimeType: "text/plain", buffer });
  const shelf = page.getByRole("region", { name: "Mine" });
  await expect(shelf.getByRole("link")).toContainText([/<b>One<\/b>.*par 1/, "no solution"]);
  const saved = page.waitForEvent("download");
  await shelf.getByRole("button", { name: "Export" }).click();
  expect((await saved).suggestedFilename()).toBe("Mine.jsonl");
  await shelf.getByRole("button", { name: "Remove" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(shelf).toHaveCount(0);
});
