import type { Page } from "@playwright/test";
import { expect, smallPhone, test } from "./support/fixtures.ts";

const BUTTONS: Record<string, string> = {
  "+": "Add",
  "-": "Subtract",
  "*": "Multiply",
  "/": "Divide",
  "%": "Remainder (mod)",
  ".": "Point",
  "=": "Equals",
  "~": "Change sign",
  r: "Reciprocal (1/x)",
  "<": "Backspace",
  C: "Clear",
};

const display = (page: Page) => page.getByRole("status");
const button = (page: Page, key: string) =>
  page.getByRole("button", { name: BUTTONS[key] ?? key, exact: true });

test.beforeEach(async ({ page }) => {
  await page.goto("#/calc");
  await expect(display(page)).toHaveText("0");
});

test("every button does its job", async ({ page }) => {
  const sums = [
    ["1234567890<", "123456789"],
    ["C", "0"],
    [".1+.2=", "0.3"],
    ["=", "0.5"],
    ["1/3*3=", "1"],
    ["9+-2*", "7"],
    ["C5.5~%2=", "-1.5"],
    ["r", "-0.6666666666666667"],
  ] as const;
  const pressed = new Set<string>();
  for (const [keys, result] of sums) {
    for (const key of keys) {
      await button(page, key).click();
      pressed.add(key);
    }
    await expect(display(page), keys).toHaveText(result);
  }
  await expect(page.getByRole("button")).toHaveCount(pressed.size);

  await page.keyboard.type("c10%");
  await expect(button(page, "%")).toHaveText("mod");
  await expect(page.locator(".calc-pending")).toHaveText("10 mod");
});

test("keys that are typed faster than the engine answers all count, in order", async ({ page }) => {
  const numbers = Array.from({ length: 400 }, (_, i) => i + 1);
  await page.evaluate(
    (keys) => {
      for (const key of keys) dispatchEvent(new KeyboardEvent("keydown", { key }));
    },
    `${numbers.join("+")}=`,
  );
  await expect(display(page)).toHaveText(String((400 * 401) / 2));
});

test("the keyboard does what the buttons do, and Enter presses only a button that Tab chose", async ({
  page,
}) => {
  const { keyboard } = page;
  await keyboard.type("8nrx");
  await expect(page.getByText("-0.125 ×")).toBeVisible();
  await button(page, "4").click();
  await keyboard.press("Enter");
  await expect(display(page)).toHaveText("-0.5");
  await keyboard.type("78");
  await keyboard.press("Backspace");
  await button(page, "9").focus();
  await keyboard.press("Enter");
  await expect(display(page)).toHaveText("79");
  await keyboard.press("Escape");
  await expect(display(page)).toHaveText("0");
});

test("the longest result fits the display of the smallest phone", async ({ page }) => {
  await page.setViewportSize(smallPhone.viewport);
  await page.keyboard.type("2n/3000000=");
  await expect(display(page)).toHaveText("-0.0000006666666666666667");
  expect(await display(page).evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test("a division by zero is explained, and the next digit starts afresh", async ({ page }) => {
  await page.keyboard.type("6/0=");
  await expect(page.getByRole("alert")).toHaveText("cannot divide by zero");
  await page.keyboard.type("7=");
  await expect(display(page)).toHaveText("7");
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("keys wait while the server is out of reach @server", async ({ page, context }) => {
  await context.setOffline(true);
  await page.keyboard.type("6*7=");
  await expect(page.getByText("cannot be reached")).toBeVisible();
  await context.setOffline(false);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(display(page)).toHaveText("42");
});
