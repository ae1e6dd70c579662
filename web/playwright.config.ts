import { defineConfig } from "@playwright/test";
import { chromiumArguments, quickChromium } from "./e2e/support/chromium.ts";
import { desktop } from "./e2e/support/sizes.ts";

// A test is over before optimising the engine's WebAssembly would pay.
const unoptimisedEngine = "--js-flags=--liftoff-only";

// The tests against the server. playwright.all.config.ts adds those against the offline page.
export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/build.ts",
  outputDir: `${process.env.HUARONG_TEST_DIR ?? "."}/test-results`,
  fullyParallel: true,
  forbidOnly: true,
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    ...desktop,
    locale: "en-US",
    timezoneId: "UTC",
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: quickChromium(), args: [...chromiumArguments, unoptimisedEngine] },
  },
  projects: [{ name: "server", testIgnore: ["**/e2e/site/**", "**/e2e/other-browsers/**"] }],
});
