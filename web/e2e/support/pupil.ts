import { expect, type Page } from "@playwright/test";
import { Table } from "./board.ts";

/** What the coach has drawn on a board of tiles. */
interface Drawn {
  columns: number;
  /** The tile in each cell, and "" for the blank. */
  cells: string[];
  ringed: string[];
  ticked: string[];
  targets: [label: string, cell: number][];
}

/** The shortest way to bring tiles to their dashed cells. Other marked tiles stay where they are. */
function wayToTargets({ columns, cells, ringed, ticked, targets }: Drawn): string | undefined {
  const forBlank = targets.filter(([label]) => label === "");
  const wanted = forBlank.length > 0 ? forBlank : targets;
  const followed = ["", ...wanted.map(([label]) => label)];
  const still = [...ringed, ...ticked].filter((tile) => !followed.includes(tile));
  const start = followed.map((label) => cells.indexOf(label));
  const paths = new Map([[String(start), { at: start, path: "" }]]);
  for (const { at, path } of paths.values()) {
    if (wanted.every(([, cell], index) => at[index + 1] === cell)) return path;
    const [blank = 0] = at;
    for (const [way, offset] of Object.entries({ U: columns, D: -columns, L: 1, R: -1 })) {
      const cell = blank + offset;
      const wraps = Math.abs((cell % columns) - (blank % columns)) > 1;
      if (wraps || cells[cell] === undefined || still.includes(cells[cell])) continue;
      const next = at.map((each) => (each === blank ? cell : each === cell ? blank : each));
      if (!paths.has(String(next))) paths.set(String(next), { at: next, path: path + way });
    }
  }
  return undefined;
}

/** Someone who knows nothing of the puzzle but what the lessons have said. */
export class Pupil extends Table {
  static async begin(page: Page, link: string): Promise<Pupil> {
    await page.goto(link);
    return new Pupil(page).measure();
  }

  get passed() {
    return this.page.getByRole("img", { name: "Aim reached" });
  }

  link(name: string) {
    return this.page.getByRole("link", { name, exact: true });
  }

  override async position(): Promise<string> {
    await expect(this.page.locator("[data-guarded]")).toBeHidden();
    return super.position();
  }

  /** Follows a link, and waits for the board that has these words in its header. */
  async goOn(name: string, header: string): Promise<void> {
    await this.link(name).click();
    await expect(this.page.locator(".header")).toContainText(header);
    await this.measure();
  }

  async followMarks(): Promise<void> {
    const seen = new Set<string>();
    for (;;) {
      await this.page.waitForFunction(() => document.querySelector('[role=status][aria-busy="false"]'));
      const drawn = await this.look();
      if (drawn.targets.length === 0) return expect(this.passed).toBeVisible();
      expect([...seen], "the advice goes round in circles").not.toContain(String(drawn.cells));
      seen.add(String(drawn.cells));
      expect(await this.bring(drawn), `the marks ask the impossible of ${drawn.cells}`).toBe(true);
    }
  }

  /** Solves a 4×4 by the rules as the lessons word them, with no help from the page. */
  async solveFromMemory(): Promise<void> {
    const done: number[] = [];
    const put = async (places: [tile: number, cell: number][], ...waiting: number[]) =>
      this.bring({
        ...(await this.look()),
        ringed: waiting.map(String),
        ticked: done.map(String),
        targets: places.map(([tile, cell]) => [String(tile), cell]),
      });
    const finish = async (...tiles: number[]) => {
      expect(await put(tiles.map((tile) => [tile, tile - 1]))).toBe(true);
      done.push(...tiles);
    };
    const pair = async (first: number, second: number, inward: number) => {
      const corner = second - 1;
      await put([[first, corner]]);
      if (!(await put([[second, corner + inward]], first))) {
        await put([[second, corner + 2 * inward]]);
        await put([[first, corner]]);
        expect(await put([[second, corner + inward]], first)).toBe(true);
      }
      await finish(first, second);
    };
    for (const row of [0, 4]) {
      await finish(row + 1);
      await finish(row + 2);
      await pair(row + 3, row + 4, 4);
    }
    await pair(13, 9, 1);
    await pair(14, 10, 1);
    await finish(11, 12, 15);
  }

  private async bring(drawn: Drawn): Promise<boolean> {
    const way = wayToTargets(drawn);
    await this.arrows(way ?? "");
    return way !== undefined;
  }

  private look(): Promise<Drawn> {
    return this.board.evaluate((field) => {
      const all = (name: string) => [...field.querySelectorAll(`[data-${name}]`)];
      const values = (name: string) => all(name).map((each) => each.getAttribute(`data-${name}`) ?? "");
      const columns = Math.sqrt(all("piece").length + 1);
      const cells = Array<string>(columns * columns).fill("");
      for (const piece of all("piece")) {
        const [tile = "", row, column] = piece.getAttribute("aria-label")?.match(/\d+/g) ?? [];
        cells[(Number(row) - 1) * columns + Number(column) - 1] = tile;
      }
      const targets = all("target").map((each): [string, number] => [
        each.textContent ?? "",
        Number(each.getAttribute("data-target")),
      ]);
      return { columns, cells, targets, ringed: values("marked"), ticked: values("ticked") };
    });
  }
}
