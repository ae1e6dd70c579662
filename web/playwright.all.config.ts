import { defineConfig } from "@playwright/test";
import server from "./playwright.config.ts";

// These test code of the page alone, which is the same whichever engine answers.
const pageOnly = /(play-input|play-sound|play-help|editor-keeping|e2e\/numbers)\.spec/;

// The tests against both the server and the offline page, and a tour in Firefox and WebKit.
// --project chooses one.
export default defineConfig<{ onSite: boolean }>({
  ...server,
  globalSetup: ["./e2e/support/build.ts", "./e2e/support/buildSite.ts"],
  // One more than a small machine has cores, since a test often waits for a frame.
  workers: 3,
  projects: [
    ...(server.projects ?? []),
    {
      name: "site",
      use: { onSite: true },
      grepInvert: /@server/,
      testIgnore: ["**/e2e/other-browsers/**", pageOnly],
    },
    { name: "other-browsers", use: { onSite: true }, testDir: "e2e/other-browsers" },
  ],
});
