import { expect, test } from "vitest";
import { EMPTY } from "../../board/layout";
import { emptyDraft, formatOf, newDraft } from "./draft";
import { fill, typeDigit } from "./filling";
import { placeOver, SIZES } from "./placing";
import { stepsOf } from "./plan";

function typeAll(keys: string, highest: number): string[] {
  let typed = "";
  return [...keys].flatMap((key) => {
    const { entered, rest } = typeDigit(typed, key, highest);
    typed = rest;
    return entered;
  });
}

test.each([3, 8, 11, 15, 24, 99, 399])("numbers up to %i are read as they were typed", (highest) => {
  const numbers = Array.from({ length: highest + 1 }, (_, i) => highest - i);
  expect(typeAll(`${numbers.join(" ")} `, highest)).toEqual(numbers.map((n) => (n ? String(n) : EMPTY)));
});

test("a space is needed only where another digit could follow", () => {
  expect(typeAll("15917201 ", 15)).toEqual(["15", "9", "1", "7", "2", EMPTY, "1"]);
  expect(typeAll("92", 3)).toEqual(["2"]);
});

test("a tile that is entered twice changes no other cell, and nothing is guessed until that is mended", () => {
  const after = (tiles: string[]) =>
    tiles.reduce((draft, tile, index) => fill(draft, index, tile), emptyDraft("1 2/3 0"));
  expect(after(["2", "2"]).position).toBe("2 2/? ?");
  expect(after(["2", "2", "3"]).position).toBe("2 2/3 ?");
  expect(after([EMPTY, "2", "3", EMPTY]).position).toBe("0 2/3 0");
  expect(fill(after(["2", "2", "3"]), 1, "1").position).toBe("2 1/3 0");
});

test("a piece goes wherever it has room over the tapped cell, and there is one Cao Cao", () => {
  const first = placeOver(newDraft("classic"), { x: 3, y: 4 }, SIZES.square);
  expect(first?.position).toBe("..../..../..../..CC/..CC");
  const second = first && placeOver(first, { x: 1, y: 0 }, SIZES.square);
  expect(second?.position).toBe(".CC./.CC./..../..../....");
  expect(second && placeOver(second, { x: 0, y: 0 }, SIZES.lying)).toBeUndefined();
});

test.each([
  ["HAAI/HAAI/JBBK/JNOK/P..Q", "..../..../..../.AA./.AA.", "classic"],
  ["CC../CC../..../..../....", "..../..../..../CC../CC..", "design"],
  ["CC.#/CC../..../..../....", "..../..../..../.CC./.CC.", "design"],
  ["CCaa/CC../..../..../....;horizontal=a", "..../..../..../.CC./.CC.", "design"],
  ["? ? ?/? ? ?/? ? ?", "1 2 3/4 5 6/7 8 0", "3x3"],
  ["? ? ?/? ? ?/? ? ?", "1 2 3/8 0 4/7 6 5", "other"],
])("%s with the goal %s is %s", (position, goal, format) => {
  expect(formatOf({ position, goal })).toBe(format);
});

test("pushes are shared out evenly among steps, and a block's move is a step", () => {
  expect(stepsOf({ kind: "tiles", solution: "R2DL12UR" })).toEqual([
    { moves: ["R2", "D", "L12"], from: 0 },
    { moves: ["U", "R"], from: 3 },
  ]);
  expect(stepsOf({ kind: "blocks", solution: "D:R2U a:L" }).map(({ moves }) => moves)).toEqual([
    ["D:R2U"],
    ["a:L"],
  ]);
});
