import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Browser, Page } from "@playwright/test";
import { slide } from "./support/drawn.ts";
import { expect, phone, test } from "./support/fixtures.ts";

async function join(browser: Browser, link: string): Promise<Page> {
  const page = await (await browser.newContext({ ...phone, locale: "en-US" })).newPage();
  await page.goto(link);
  return page;
}

async function winAs(page: Page, link: string, name: string): Promise<void> {
  await page.goto(`${link}#/play?position=FZMH/FZMH/GGab/CC.c/CC.d`);
  await slide(page, "C", "ArrowRight");
  await page.getByRole("textbox").fill(name);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("textbox")).toBeHidden();
}

test("phones on the network keep their own games and share the scores @server", async ({
  browser,
  server,
}) => {
  const env = { ...process.env, HUARONG_HOME: server.home };
  const args = ["serve", "--no-open", "--json", "--addr", "0.0.0.0:0"];
  const child = spawn(process.env.HUARONG_BINARY ?? "huarong", args, { env });
  try {
    const { url, local_url } = JSON.parse((await once(createInterface(child.stdout), "line"))[0]);
    test.skip(url === local_url, "this machine is on no network");

    const stranger = await join(browser, url.split("?")[0]);
    await expect(stranger.getByText("Scan the code on the computer again")).toBeVisible();

    const [ann, bo] = [await join(browser, url), await join(browser, url)];
    await winAs(ann, url, "Ann");
    await winAs(bo, url, "Bo");
    await ann.goto(`${url}#/play/heng-dao-li-ma`);
    await slide(ann, "b", "ArrowDown");
    await expect(ann.locator("[data-count]")).toHaveText("1");
    await bo.goto(`${url}#/play/heng-dao-li-ma`);
    await expect(bo.locator("[data-count]")).toHaveText("0");
    await ann.reload();
    await expect(ann.locator("[data-count]")).toHaveText("1");
    await bo.goto(`${url}#/scores`);
    await expect(bo.getByRole("table", { name: "High scores" })).toContainText(/Ann.*Bo/);

    await bo.goto(`${url}#/`);
    await expect(bo.locator(".player-button")).toHaveText("Bo");
    await expect(bo.getByRole("button", { name: "Quit" })).toBeHidden();
    const owner = await join(browser, local_url);
    await expect(owner.getByRole("button", { name: "Quit" })).toBeVisible();
    await expect(owner.locator(".player-button")).not.toHaveText(/Ann|Bo/);
  } finally {
    child.kill();
    await once(child, "close");
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
});
