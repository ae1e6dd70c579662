import { expect, test } from "./support/fixtures.ts";
import { archive, importText, seed, solve } from "./support/records.ts";

test("where downloads are refused, an export can be sent or copied, and pasted back", async ({ page }) => {
  await page.addInitScript(() => {
    const share = async ({ files = [] }: ShareData) => sessionStorage.setItem("sent", await files[0].text());
    Object.assign(navigator, { share, canShare: () => true });
    HTMLAnchorElement.prototype.click = () => undefined;
  });
  const press = (name: string) => page.getByRole("button", { name, exact: true }).first().click();
  const withSettings = (value: object) =>
    JSON.stringify({ ...JSON.parse(archive()), documents: [{ player: "mei", key: "settings", value }] });
  await seed(page, withSettings({ theme: "dark" }));
  await importText(page, withSettings({ theme: "light", sound: false }));
  await expect(page.getByRole("status")).toContainText("Settings: 1.");
  await expect(page.getByRole("status")).toContainText("Left out for Mei: the setting “Theme”");

  await press("Export everything");
  await press("Copy or send instead");
  await press("Send…");
  const sent = await page.waitForFunction(() => sessionStorage.getItem("sent"));
  expect(JSON.parse(String(await sent.jsonValue())).results).toHaveLength(7);
  await press("Copy");
  await expect(page.getByRole("dialog")).toContainText("Copied.");
  await page.keyboard.press("Escape");

  await press("Paste records");
  await page.getByRole("textbox", { name: "The text of an export" }).press("ControlOrMeta+v");
  await page.getByRole("dialog").getByRole("button", { name: "Import" }).click();
  await expect(page.getByRole("status")).toContainText("Results that were here already: 7.");
});

test("a file that is not Unicode shows its names first, in an encoding that can be chosen", async ({
  page,
}) => {
  const choose = async (name: string, number: number) => {
    const row = { name, ...solve(number, `player${number}`, 5_000, 10) };
    const buffer = Buffer.from(`${Object.keys(row)}\n${Object.values(row)}\n`, "latin1");
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "results.csv", mimeType: "text/csv", buffer });
  };
  const dialog = page.getByRole("dialog");
  const encoding = dialog.getByRole("combobox", { name: "Encoding" });
  await page.goto("#/scores");
  await choose("José", 1);
  await expect(dialog).toContainText("José");
  await encoding.selectOption("big5");
  await expect(dialog.getByRole("alert")).toContainText("not text in big5");
  await expect(dialog.getByRole("button", { name: "Import" })).toBeDisabled();
  await page.keyboard.press("Escape");

  await choose("\xa7\xd3\xbb\xa8", 2);
  await expect(dialog).toContainText("в花");
  await expect(encoding).toHaveValue("gb18030");
  await encoding.selectOption("big5");
  await expect(dialog).toContainText("志豪");
  await dialog.getByRole("button", { name: "Import" }).click();
  const table = page.getByRole("table", { name: "High scores" });
  await expect(table.locator("tbody tr")).toHaveText([/志豪/]);
});
