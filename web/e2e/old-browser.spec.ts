import { expect, test } from "./support/fixtures.ts";

for (const [locale, lacking, notice, close] of [
  ["en-US", "color-mix", /too old.*Chrome or Edge 111, Firefox 121, Safari or iOS 16\.4/, "Close"],
  ["zh-CN", ":has", /浏览器版本太旧/, "关闭"],
  ["zh-TW", "1lh", /瀏覽器版本太舊/, "關閉"],
] as const) {
  test.describe(() => {
    test.use({ locale, serviceWorkers: "block" });

    test(`a browser without ${lacking} is told in ${locale}, though it cannot run the game`, async ({
      page,
    }) => {
      await page.addInitScript((lacking) => {
        CSS.supports = (...condition: string[]) => !condition.join().includes(lacking);
      }, lacking);
      await page.route("**/assets/*.js", (route) => route.abort());
      await page.goto("#/");
      await expect(page.getByRole("alert")).toContainText(notice);
      await page.getByRole("button", { name: close }).click();
      await expect(page.getByRole("alert")).toHaveCount(0);
    });
  });
}
