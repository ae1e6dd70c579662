import { describe, expect, test } from "vitest";
import { tapDirection } from "./blocks";
import { moveCursor, startingCursor } from "./cursor";
import { Drag } from "./drag";
import { cellAt, findPiece, type Piece, parseLayout } from "./layout";
import { playMoves } from "./moves";
import { outline } from "./outline";
import { swipePush } from "./tiles";

const OPENING = "FCCZ/FCCZ/MGGH/MbcH/a..d";

function take(position: string, id: string) {
  const layout = parseLayout(position);
  const piece = findPiece(layout, id) as Piece;
  return { layout, piece, drag: new Drag(layout, piece, piece) };
}

describe("a drag", () => {
  test("goes round a corner in one move, even when the pointer cuts it", () => {
    const { drag } = take(OPENING, "b");
    drag.follow({ x: 2, y: 4 });
    expect(drag.move()).toBe("b:DR");
  });

  test("settles on the nearest cell, and is no move when that is its own", () => {
    const { drag } = take(OPENING, "a");
    drag.follow({ x: 1.6, y: 4 });
    expect([drag.shown.x, drag.move()]).toEqual([1.6, "a:RR"]);
    drag.follow({ x: 0.4, y: 4 });
    expect([drag.shown.x, drag.move()]).toEqual([0.4, undefined]);
  });

  test("does not jump a neighbour to reach a gap", () => {
    const { drag } = take("ab./###", "a");
    drag.follow({ x: 2, y: 0 });
    expect([drag.shown, drag.move()]).toEqual([{ x: 0, y: 0 }, undefined]);
  });

  test("never overlaps anything, wherever the pointer flies", () => {
    const position = "A.#../..#b./.LL../.L..#/.....";
    for (const id of "AbL") {
      const { layout, piece, drag } = take(position, id);
      for (let turn = 0; turn < 2000; turn++) {
        drag.follow({ x: 2 + 4 * Math.sin(turn * turn), y: 2 + 4 * Math.cos(turn * 1.7) });
        const covered = piece.shape.flatMap(({ x, y }) =>
          [0.001, 0.999].flatMap((dx) =>
            [0.001, 0.999].map((dy) =>
              cellAt(layout, { x: Math.floor(drag.shown.x + x + dx), y: Math.floor(drag.shown.y + y + dy) }),
            ),
          ),
        );
        expect(covered.filter((cell) => cell && cell !== id)).toEqual([]);
        expect(playMoves(position, [drag.move() ?? []].flat())).toBeDefined();
      }
    }
  });
});

describe("a tap", () => {
  test.each([
    [1.5, 1.3, "U"],
    [1.5, 2.7, "D"],
    [1.2, 1.6, "L"],
    [1.8, 2.4, "R"],
    [1.2, 1.3, "U"],
  ])("at %f, %f on an upright piece goes %s, by its diagonals", (x, y, way) => {
    const { layout, piece } = take(".../.F./.F./...", "F");
    expect(tapDirection(layout, piece, { x, y }, false)).toBe(way);
  });

  test("on a blocked side takes the only open one, if that is switched on", () => {
    const { layout, piece } = take(OPENING, "b");
    expect(tapDirection(layout, piece, { x: 1.5, y: 3.1 }, true)).toBe("D");
    expect(tapDirection(layout, piece, { x: 1.5, y: 3.1 }, false)).toBeUndefined();
  });

  test("on a blocked side does not choose between two open ones", () => {
    const { layout, piece } = take(".a.", "a");
    expect(tapDirection(layout, piece, { x: 1.5, y: 0.1 }, true)).toBeUndefined();
  });
});

describe("the cursor", () => {
  test.each([
    [OPENING, 1, 4],
    [".ab/cd.", 2, 1],
    ["..a/bc./def", 0, 0],
    ["ab./c.d/efg", 1, 1],
  ])("starts in %s at %i, %i", (position, x, y) => {
    expect(startingCursor(parseLayout(position))).toEqual({ x, y });
  });

  test("crosses a whole piece, and stays at the edge", () => {
    const layout = parseLayout(OPENING);
    expect(moveCursor(layout, { x: 1, y: 0 }, "R")).toEqual({ x: 3, y: 0 });
    expect(moveCursor(layout, { x: 1, y: 1 }, "U")).toEqual({ x: 1, y: 1 });
  });
});

test("a swipe pushes the run under it, never a run the other way, and elsewhere one tile", () => {
  const layout = parseLayout("1 2 3/4 5 6/7 8 0");
  expect(swipePush(layout, { x: 0, y: 2 }, "R")).toBe("R2");
  expect(swipePush(layout, { x: 0, y: 2 }, "D")).toBeUndefined();
  expect(swipePush(layout, { x: 0, y: 0 }, "D")).toBe("D");
});

test("an outline has a loop for the shape and for its hole, and a curve for each corner", () => {
  const count = (position: string) => {
    const path = outline(take(position, "O").piece.shape, 0.05);
    return ["M", "Q"].map((command) => path.split(command).length - 1);
  };
  expect(["OO/OO", "OO/O.", "OOO/O.O/OOO"].map(count)).toEqual([
    [1, 4],
    [1, 6],
    [2, 8],
  ]);
});
