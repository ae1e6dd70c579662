import { defineConfig } from "@playwright/test";
import { chromiumArguments, wholeChromium } from "../e2e/support/chromium.ts";
import tests from "../playwright.config.ts";

// Run on a quiet machine: npx playwright test -c bench
export default defineConfig({
  ...tests,
  use: { ...tests.use, launchOptions: { executablePath: wholeChromium(), args: chromiumArguments } },
  testDir: ".",
  testMatch: "*.bench.ts",
  globalSetup: ["../e2e/support/build.ts", "../e2e/support/buildSite.ts"],
  outputDir: `${process.env.HUARONG_TEST_DIR ?? ".."}/test-results`,
});
