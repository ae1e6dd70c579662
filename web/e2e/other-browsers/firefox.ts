import { launch } from "puppeteer-core";
import { onPath } from "../support/onPath.ts";
import { desktop } from "../support/sizes.ts";
import type { Browser } from "./browser.ts";

const executablePath = onPath("firefox-esr", "firefox");

export const hasFirefox = executablePath !== undefined;

/** The system's own Firefox, over WebDriver BiDi. */
export async function openFirefox(home: string): Promise<Browser> {
  const browser = await launch({
    browser: "firefox",
    executablePath,
    defaultViewport: desktop.viewport,
    timeout: 60_000,
    // Without the last, Firefox ignores the setting that stops its downloads of remote settings.
    env: { PATH: process.env.PATH, HOME: home, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    // Puppeteer turns the background services off. With no look-ups of names, none that it missed gets out.
    extraPrefsFirefox: {
      "services.settings.server": "data:,#remote-settings-dummy/v1",
      "network.dns.disabled": true,
      "network.trr.mode": 5,
    },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, argument = "") => page.evaluate(script, argument),
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to);
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}
