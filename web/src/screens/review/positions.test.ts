import { expect, test, vi } from "vitest";
import { playMoves } from "../../board/moves";
import { positionsOf } from "./positions";

vi.mock("../../board/moves", { spy: true });

const SIDE = 20;

/** A walk of the blank over a 20×20 board, made by swapping cells, with the position after each step. */
function walk(length: number) {
  const cells = Array.from({ length: SIDE * SIDE }, (_, index) => (index + 1) % (SIDE * SIDE));
  const text = () =>
    Array.from({ length: SIDE }, (_, y) => cells.slice(y * SIDE, (y + 1) * SIDE).join(" ")).join("/");
  const [moves, positions] = [[] as string[], [text()]];
  let [blank, random] = [cells.length - 1, 1];
  while (moves.length < length) {
    random = (random * 48271) % 2147483647;
    const way = random % 4;
    // The tile that moves up comes from below the blank, and so on.
    const tile = blank + ([SIDE, -SIDE, 1, -1][way] ?? 0);
    const wraps = way > 1 && Math.floor(tile / SIDE) !== Math.floor(blank / SIDE);
    const number = cells[tile];
    if (wraps || number === undefined) continue;
    [cells[blank], cells[tile], blank] = [number, 0, tile];
    moves.push("UDLR".charAt(way));
    positions.push(text());
  }
  return { moves, positions };
}

test("any position of a long game is right, and is reached in a few moves", () => {
  const { moves, positions } = walk(16_000);
  const after = positionsOf(positions[0] ?? "", moves);
  for (const count of [0, 1, 129, 63, 64, 65, 16_000]) expect(after(count)).toBe(positions[count]);

  for (let count = 15_999; count > 0; count -= 331) {
    vi.mocked(playMoves).mockClear();
    expect(after(count)).toBe(positions[count]);
    expect(vi.mocked(playMoves).mock.calls.flatMap(([, played]) => played).length).toBeLessThan(100);
  }
}, 60_000);
