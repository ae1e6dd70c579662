import { expect, test } from "vitest";
import { countOfParts, designOf, resized, withDesign } from "./design";
import { TOOLS, type Tool } from "./designTools";
import { freeLetter } from "./placing";

/** A draft is written "position goal", and a stroke as its cells, each a row and a column from 1. */
function after(before: string, tool: Tool, cells: string, chosen?: string): string | undefined {
  const [position = "", goal = ""] = before.split(" ");
  const draft = { position, goal };
  const path = cells.split(" ").map(([row, column]) => ({ x: Number(column) - 1, y: Number(row) - 1 }));
  const [from = { x: 0, y: 0 }, to = from] = [path[0], path.at(-1)];
  const { next } = TOOLS[tool](designOf(draft), { path, from, to, letter: freeLetter(draft) ?? "", chosen });
  const written = next && withDesign(draft, next);
  return written && `${written.position} ${written.goal}`;
}

test.each<[string, string, Tool, string, string | undefined]>([
  ["a bent piece", ".../... .../...", "draw", "11 21 22", "a../aa. .../..."],
  ["a piece stays whole", ".#./... .../...", "draw", "11 12 13", "a#./... .../..."],
  ["a place grows with its piece", "a../... .a./...", "draw", "11 21", "a../a.. .a./.a."],
  ["a place that cannot grow goes", "a../... .../..a;any=a", "draw", "11 21", "a../a.. .../..."],
  ["a place gets its piece back", ".../... .QQ/...", "draw", "21 22", ".../QQ. .QQ/..."],
  ["a car is straight", ".../... .../...", "car", "13 12 22 21", "aaa/...;horizontal=a .../..."],
  ["a car needs room", ".#./... .../...", "car", "11 12 13", undefined],
  ["an upright piece is first a car", "a./a. ../..", "car", "11", "a./a.;vertical=a ../.."],
  ["then it moves across", "a./a.;vertical=a ../..", "car", "11", "a./a.;horizontal=a ../.."],
  ["and then freely", "a./a.;horizontal=a ../..", "car", "11", "a./a. ../.."],
  ["a car changes lanes", "aa/..;horizontal=a ../..", "move", "11 21", "../aa;horizontal=a ../.."],
  ["nobody is put on another's gate", "ab.;gates=r1c3;pass=a ...", "move", "12 13", undefined],
  ["walls spare pieces and places", ".a.. ..a.", "wall", "11 12 13 14", "#a.# ..a."],
  ["walls come down", "#a## ....", "wall", "11 12 13", ".a.# ...."],
  ["a gate is for the goal's piece", "ab.. ...b", "gate", "13", "ab..;gates=r1c3;pass=b ...b"],
  ["another may cross", "ab.;gates=r1c3;pass=b ...", "gate", "11", "ab.;gates=r1c3;pass=ab ..."],
  ["a later goal opens a gate", "a..;gates=r1c2 ...", "goal", "11 12 13", "a..;gates=r1c2;pass=a ..a"],
  [
    "a car's place is in its lane",
    "aa./...;horizontal=a .../...",
    "goal",
    "11 21 22 23 24",
    "aa./...;horizontal=a .aa/...",
  ],
  ["a place is not in a wall", "a.# ...", "goal", "11 12 13", undefined],
  ["a piece goes with its rules", "%2F.b;vertical=%2F .%2F.;any=%2F", "erase", "11", "..b ..."],
  ["a gate goes before the place on it", "a.;gates=r1c2;pass=a .a", "erase", "12", "a. .a"],
])("%s", (_, before, tool, cells, expected) => {
  expect(after(before, tool, cells)).toBe(expected);
});

test("a tap removes a piece's goal only once that is the chosen one", () => {
  expect(after("ab.. ..ab", "goal", "12", "a")).toBe("ab.. ..ab");
  expect(after("ab.. ..ab", "goal", "12", "b")).toBe("ab.. ..a.");
});

test("a larger board keeps everything, and a smaller one loses only what it would cut", () => {
  const draft = { position: "a#bb/....;gates=r2c1,r2c4;pass=a;horizontal=b", goal: "..../.a.." };
  const design = designOf(draft);
  expect(withDesign(draft, resized(resized(design, 32, 32), 4, 2))).toMatchObject(draft);
  const smaller = resized(design, 3, 2);
  expect(withDesign(draft, smaller)).toMatchObject({
    position: "a#./...;gates=r2c1;pass=a",
    goal: ".../.a.",
  });
  expect([countOfParts(design), countOfParts(smaller)]).toEqual([6, 4]);
});
