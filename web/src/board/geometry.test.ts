import { expect, test } from "vitest";
import { routesOf } from "./blocks";
import { DIRECTIONS } from "./directions";
import { formatLayout, parseLayout, piecesOf, reachesGoal } from "./layout";
import { blockMove, playMoves } from "./moves";
import lines from "./testdata/geometry.jsonl?raw";
import { pushFrom } from "./tiles";

// web/geometry_test.go writes these from the engine.
const vectors: { position: string; goal: string; solved: boolean; moves: Record<string, string> }[] = lines
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

function movesOffered(position: string): string[] {
  const layout = parseLayout(position);
  return piecesOf(layout).flatMap((piece) =>
    layout.kind === "tiles"
      ? (pushFrom(layout, piece) ?? [])
      : routesOf(layout, piece)
          .slice(1)
          .map(({ path }) => blockMove(piece.id, path)),
  );
}

test("the vectors hold solved and unsolved boards of both kinds", () => {
  const sorts = vectors.map(({ position, solved }) => `${parseLayout(position).kind} ${solved}`);
  expect(new Set(sorts).size).toBe(4);
});

test.each(vectors)("$position agrees with the engine", ({ position, goal, solved, moves }) => {
  const layout = parseLayout(position);
  expect(formatLayout(layout)).toBe(position);
  expect(formatLayout(parseLayout(goal))).toBe(goal);
  expect(reachesGoal(layout, parseLayout(goal))).toBe(solved);
  expect(
    Object.fromEntries(movesOffered(position).map((move) => [move, playMoves(position, [move])])),
  ).toEqual(moves);

  const movers = layout.kind === "tiles" ? [""] : piecesOf(layout).map(({ id }) => `${id}:`);
  for (const step of movers.flatMap((mover) => DIRECTIONS.map((way) => mover + way))) {
    expect(playMoves(position, [step]), step).toBe(moves[step]);
  }
});
