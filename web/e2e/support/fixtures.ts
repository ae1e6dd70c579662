import { test as base, expect } from "@playwright/test";
import { Server } from "./server.ts";

export { desktop, phone, sidewaysPhone, smallPhone } from "./sizes.ts";
export { expect };

/**
 * Every test starts with empty records. Open screens by relative links, as page.goto("#/levels"),
 * so that any host will do; a test that needs `server` itself carries the tag @server.
 */
export const test = base.extend<{ server: Server }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.remove();
  },
  baseURL: async ({ server }, use) => use(server.url),
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
    page.on("console", (entry) => /Content.Security.Policy/i.test(entry.text()) && faults.push(entry.text()));
    await use(page);
    expect(faults, "uncaught errors in the page").toEqual([]);
  },
});
