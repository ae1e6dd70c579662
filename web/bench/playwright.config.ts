import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

// Run on a quiet machine: npx playwright test -c bench
export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.bench.ts",
  globalSetup: ["../e2e/support/build.ts", "../e2e/support/buildSite.ts"],
  outputDir: `${process.env.HUARONG_TEST_DIR ?? ".."}/test-results`,
});
