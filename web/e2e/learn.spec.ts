import { expect, phone, smallPhone, test } from "./support/fixtures.ts";
import { Pupil } from "./support/pupil.ts";

const SECOND_ROW = "1 2 3 4/5 6 7 14/11 12 0 8/10 9 13 15";

// Long walks are several times quicker in a small window that does not animate.
test.use({ viewport: smallPhone.viewport, contextOptions: { reducedMotion: "reduce" } });

test("a beginner follows the marks through the method, and then solves a 4×4 without them", async ({
  page,
}) => {
  test.slow();
  await page.goto("#/");
  await page.getByRole("link", { name: "Learn" }).click();
  const pupil = new Pupil(page);
  await pupil.goOn("Start: Walk one tile home", "Lesson 1 of 14 · board 1 of 2");
  for (const [way, header] of [
    ["Next board", "board 2"],
    ["Next lesson", "123 + 4"],
    ["Next lesson", "567 + 8"],
    ["Next lesson", "End a row as a pair"],
    ["Next board", "board 2"],
    ["Next lesson", "A swapped pair"],
    ["Next lesson", "The last two rows"],
    ["Next board", "board 2"],
    ["Next lesson", "A whole 4×4"],
    ["Next lesson", "On your own"],
  ] as const) {
    await pupil.followMarks();
    await pupil.goOn(way, header);
  }
  await expect(page.locator("[data-target]")).toHaveCount(0);
  await pupil.solveFromMemory();
  await expect(pupil.passed).toBeVisible();
  expect(await pupil.position()).toBe("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0");
  await expect(pupil.link("Real game")).toHaveAttribute("href", "#/play/4x4");
  await pupil.goOn("Next lesson", "Bigger boards");
  await pupil.followMarks();
  expect(await pupil.position()).toMatch(/^1 2 3 4 5\/6 .*\/11 .*\/16 .*\/21 /);

  await pupil.link("Back").click();
  await page.reload();
  await expect(page.getByText("9 of 14 lessons done")).toBeVisible();
  await expect(pupil.link("Next lesson: Impossible boards")).toBeVisible();
});

test("a broken row is noticed, taken back after a reload, and the published moves then end the row", async ({
  page,
}) => {
  const pupil = await Pupil.begin(page, "#/learn/567-8");
  await pupil.arrows("RRDDLU");
  await expect(page.getByRole("alert")).toHaveText(/row 1 was already finished/);
  await page.reload();
  await pupil.button("Take it back").click();
  await expect(page.getByRole("alert")).toBeHidden();
  expect(await pupil.position()).toBe("1 2 3 4/0 6 7 14/5 11 12 8/10 9 13 15");
  await pupil.button("Restart").click();
  // The last two presses come after the aim, and must not spoil it.
  await pupil.arrows("RRDLLLURDRRU" + "DL");
  await expect(pupil.passed).toBeVisible();
  expect(await pupil.position()).toMatch(/^1 2 3 4\/5 6 7 8\//);
  await expect(pupil.link("Next lesson")).toBeFocused();

  await pupil.button("Practise").click();
  await expect(page.locator(".header")).toContainText("practice");
  const practice = await pupil.position();
  expect(practice).toMatch(/^1 2 3 4\/5 6 7 (?!8)/);
  await page.reload();
  expect(await pupil.position()).toBe(practice);
  await pupil.followMarks();
});

test("show me explains each step, earns nothing, and hands the board back or over", async ({ page }) => {
  const pupil = await Pupil.begin(page, "#/learn/567-8");
  await pupil.button("Show me").click();
  await pupil.button("Pause").click();
  const said = new Set<string>();
  while (await pupil.button("Step").isVisible()) {
    said.add((await pupil.status.innerText()).split(/[.:]/)[0] ?? "");
    await pupil.press("h");
  }
  expect([...said]).toEqual([
    "The 8 is parked",
    "Back the train off one cell",
    "Slide the corner tile left too, so that the 8's home is empty",
    "Its home is empty",
    "One tile is in the train's way",
    "Bring the train home",
  ]);
  expect(await pupil.position()).toMatch(/^1 2 3 4\/5 6 7 8\//);
  await pupil.button("Let me try").click();
  expect(await pupil.position()).toBe(SECOND_ROW);
  await pupil.link("Back").click();
  await expect(page.getByText("0 of 14 lessons done")).toBeVisible();

  await page.goBack();
  await pupil.button("Show me").click();
  await expect(pupil.status).toContainText("Back the train off");
  await pupil.button("I'll go on").click();
  expect(await pupil.position()).not.toBe(SECOND_ROW);
  await pupil.followMarks();
});

test.describe("on a phone", () => {
  test.use(phone);

  test("slides keep the verdict and a swap flips it, by finger and by keyboard", async ({ page }) => {
    const pupil = await Pupil.begin(page, "#/learn/parity");
    const shows = async (inversions: number, verdict: string) => {
      await expect(page.locator("[data-inversions]")).toHaveText(String(inversions));
      await expect(page.locator("[data-solvable]")).toHaveText(verdict);
    };
    await shows(1, "Impossible");
    await pupil.tap([1.5, 2.5]);
    await expect(pupil.status).toContainText("Sideways keeps the order: still 1.");
    await pupil.tap([1.5, 1.5]);
    await shows(3, "Impossible");
    await pupil.button("Swap two").tap();
    await pupil.tap([0.5, 0.5]);
    await pupil.tap([1.5, 0.5]);
    await shows(4, "Solvable");
    expect(await pupil.position()).toBe("2 1 3/4 0 6/8 5 7");
    await expect(page.locator(".parity-pairs dd")).toHaveText("2>1 6>5 8>5,7");

    await pupil.goOn("Next board", "board 2");
    await pupil.arrows("RD");
    await expect(page.locator(".parity-count dd")).toHaveText("4 + 1 = 5");
    await pupil.button("Swap two").press("Enter");
    await pupil.press("ArrowUp", "Enter", "ArrowLeft", "Enter");
    await shows(5, "Solvable");
    expect(await pupil.position()).toBe("1 2 3 4/5 7 6 8/9 10 0 12/13 15 11 14");
    await expect(pupil.passed).toBeVisible();
  });
});

test("the classic tactics take any way out, and 走投无路 has none", async ({ page }) => {
  const pupil = await Pupil.begin(page, "#/learn/soldiers");
  await expect(pupil.status).toContainText("A soldier is on his own");
  await pupil.dragMoves(await pupil.position(), "a:L2");
  await expect(pupil.status).toContainText(
    "The soldiers are in pairs. Make room for Cao Cao. 5 moves to go.",
  );
  await pupil.dragMoves(await pupil.position(), "Z:U M:U c:UR d:U2 C:R");
  await expect(pupil.status).toContainText("out in 6 moves, and 6 is the fewest");

  await pupil.goOn("Next lesson", "Gaps together");
  await pupil.dragMoves(await pupil.position(), "c:R d:U c:R C:D G:L2 d:UR c:U2 C:R");
  await expect(pupil.status).toContainText("out in 8 moves! With the tactic it can be done in 7.");

  await pupil.goOn("Next lesson", "Guan Yu gives way");
  await pupil.dragMoves(await pupil.position(), "b:R2 a:R2 G:U d:UL C:L");
  await expect(pupil.won).toBeVisible();

  await pupil.goOn("Next lesson", "No Way Out");
  await pupil.button("Impossible!").click();
  await expect(pupil.status).toContainText("exactly 7462 layouts");
  await pupil.link("All lessons").click();
  await expect(page.getByRole("img", { name: "Done" })).toHaveCount(4);

  await page.goto("#/settings");
  await page.getByRole("button", { name: "Add a player" }).click();
  await page.getByRole("textbox").fill("Lin");
  await pupil.press("Enter");
  await expect(page.getByRole("button", { name: "Lin", pressed: true })).toBeVisible();
  await page.goto("#/learn");
  await expect(page.getByText("0 of 14 lessons done")).toBeVisible();
});

test("moves made while the server is away are kept and judged later", { tag: "@server" }, async ({
  page,
  server,
}) => {
  const pupil = await Pupil.begin(page, "#/learn/pair");
  await server.stop();
  await pupil.arrows("LU");
  await expect(pupil.button("Try again")).toBeVisible();
  await server.start();
  await expect(pupil.passed).toBeVisible({ timeout: 10_000 });
});

test("a link to no lesson says so", async ({ page }) => {
  await page.goto("#/learn/castling");
  await expect(page.getByRole("alert")).toContainText('There is no lesson "castling".');
});

test.describe("on the smallest phone", () => {
  test.use(smallPhone);

  test("the board holds still while the coach talks and warns", async ({ page }) => {
    const pupil = await Pupil.begin(page, "#/learn/567-8");
    const box = await pupil.board.boundingBox();
    expect(box?.width).toBeGreaterThan(240);
    for (const way of "RRDDULLLURDRRU") {
      await pupil.arrows(way);
      await expect(pupil.status).toHaveAttribute("aria-busy", "false");
      expect(await pupil.board.boundingBox()).toEqual(box);
    }
    await expect(pupil.link("Next lesson")).toBeInViewport({ ratio: 1 });
  });
});

test("help leads to the lessons, the daily puzzles and the editor", async ({ page }) => {
  for (const [card, link, heading] of [
    ["Getting better", "Learn", "Learn"],
    ["More to play", "Today's puzzles", "Daily"],
    ["Solve my board", "Enter a board", "Solve my board"],
  ]) {
    await page.goto("#/help");
    await page.getByRole("region", { name: card }).getByRole("link", { name: link }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading ?? "");
  }
});
