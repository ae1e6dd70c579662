import { defineConfig } from "@playwright/test";
import server from "./playwright.config.ts";

// Every test against both the server and the offline page; --project chooses one.
export default defineConfig<{ onSite: boolean }>({
  ...server,
  globalSetup: ["./e2e/support/build.ts", "./e2e/support/buildSite.ts"],
  workers: 2,
  projects: [
    ...(server.projects ?? []),
    // Each test begins by downloading and compiling the engine.
    { name: "site", use: { onSite: true }, grepInvert: /@server/, expect: { timeout: 15_000 } },
  ],
});
