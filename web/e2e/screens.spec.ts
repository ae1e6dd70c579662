import { readCatalogue } from "../build/catalogues.ts";
import { violations } from "./support/axe.ts";
import { desktop, expect, phone, sidewaysPhone, smallPhone, test } from "./support/fixtures.ts";
import { tour } from "./support/tour.ts";

const areas = new Set(Object.keys(readCatalogue("en")).map((id) => id.split(".")[0]));
const rawMessage = new RegExp(`\\b(${[...areas].join("|")})\\.[a-z]\\w+|\\{\\{`);

// Between them the looks also cover every language and size.
const looks = [
  { colorScheme: "light", plain: false, locale: "zh-CN", size: phone },
  { colorScheme: "dark", plain: false, locale: "en-US", size: smallPhone },
  { colorScheme: "light", plain: true, locale: "zh-TW", size: desktop },
  { colorScheme: "dark", plain: true, locale: "zh-CN", size: sidewaysPhone },
] as const;

for (const { colorScheme, plain, locale, size } of looks) {
  test.describe(`${colorScheme}${plain ? " and plain" : ""}, ${locale}, ${size.viewport.width} wide`, () => {
    test.use({ ...size, colorScheme, locale });

    // The offline page has the same screens, and its own notices are checked in e2e/site.
    test("every screen is accessible, translated and no wider than the window @server", async ({ page }) => {
      test.slow();
      const chooseLook = async () => {
        if (!plain) return;
        await page.goto("#/settings");
        await page.getByRole("radio", { name: "素色" }).check();
      };
      await tour(page, chooseLook, async (screen) => {
        await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
        await expect(page.locator("html")).toHaveAttribute("data-pieces", plain ? "plain" : "colour");
        expect.soft(await violations(page), screen).toEqual([]);
        expect.soft(await page.locator("body").ariaSnapshot(), screen).not.toMatch(rawMessage);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        expect.soft(width, screen).toBeLessThanOrEqual(size.viewport.width);
      });
    });
  });
}
