import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { Pupil } from "./support/pupil.ts";

/** While the page's root has data-hang, requests get no answer, from the server or from the worker. */
function allowHanging(): void {
  const hangs = () => document.documentElement.hasAttribute("data-hang");
  const [send, post] = [fetch, Worker.prototype.postMessage];
  const swallow = () => document.documentElement.setAttribute("data-hang", "asked");
  window.fetch = (input, init) => {
    if (!hangs()) return send(input, init);
    swallow();
    return new Promise((_, reject) => init?.signal?.addEventListener("abort", reject));
  };
  Worker.prototype.postMessage = function (message: unknown) {
    if (hangs()) swallow();
    else Reflect.apply(post, this, [message]);
  };
}

/** Acts while the engine hangs. The page must say so, and take that back unasked once the engine answers. */
async function whileHanging(page: Page, act: () => Promise<unknown>): Promise<void> {
  const root = page.locator("html");
  const notice = page.getByRole("alert").filter({ hasText: "took too long" });
  await root.evaluate((html) => html.setAttribute("data-hang", ""));
  await act();
  await expect(root).toHaveAttribute("data-hang", "asked");
  await page.clock.fastForward("01:01");
  await expect(notice).toBeVisible();
  await root.evaluate((html) => html.removeAttribute("data-hang"));
  await expect(async () => {
    await page.clock.fastForward(3000);
    await expect(notice).toBeHidden({ timeout: 500 });
  }).toPass({ timeout: 10_000 });
}

test("a request that hangs is told, loses nothing, and is made good", async ({ page }) => {
  await page.addInitScript(allowHanging);
  await page.clock.install();

  const pupil = await Pupil.begin(page, "#/learn/pair");
  await whileHanging(page, () => pupil.arrows("LU"));
  await expect(pupil.passed).toBeVisible();

  await whileHanging(page, () => page.goto("#/learn/swapped"));
  await whileHanging(page, () => pupil.button("Show me").click());
  await expect(page.locator(".lesson-coach")).toHaveAttribute("data-phase", "showing");

  await page.goto("#/calc");
  await expect(page.getByRole("status")).toHaveText("0");
  await whileHanging(page, () => page.keyboard.type("12*12="));
  await expect(page.getByRole("status")).toHaveText("144");

  await whileHanging(page, () => page.goto("#/daily?date=2020-01-05"));
  await expect(page.getByRole("link", { name: "Classic par 100" })).toBeVisible();

  await whileHanging(page, () => page.goto("#/review?position=1+2+3/4+5+6/7+0+8&moves=L"));
  await expect(page.getByText("A perfect game")).toBeVisible();
});
