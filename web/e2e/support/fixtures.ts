import { test as base, expect } from "@playwright/test";
import { Server } from "./server.ts";
import { StaticHost } from "./staticHost.ts";

export { desktop, phone, sidewaysPhone, smallPhone } from "./sizes.ts";
export { expect };

/**
 * Every test starts with empty records. Open screens by relative links, as page.goto("#/levels"),
 * so that any host will do; a test that needs `server` itself carries the tag @server.
 */
export const test = base.extend<{ onSite: boolean; server: Server; site: StaticHost }>({
  onSite: [false, { option: true }],
  // Beside the offline page the program does not serve, but it still runs commands.
  server: async ({ onSite }, use) => {
    const server = new Server();
    if (!onSite) await server.start();
    await use(server);
    await server.remove();
  },
  site: async ({ onSite }, use) => {
    const site = new StaticHost();
    if (onSite) await site.start();
    await use(site);
    await site.stop();
  },
  baseURL: async ({ onSite, server, site }, use) => use(onSite ? site.url : server.url),
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
    page.on("console", (entry) => /Content.Security.Policy/i.test(entry.text()) && faults.push(entry.text()));
    await use(page);
    expect(faults, "uncaught errors in the page").toEqual([]);
  },
});
