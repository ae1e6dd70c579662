import type { View } from "../api/types";
import type { Layout } from "../board/layout";
import { readMove } from "../board/moves";
import { ringedName } from "../board/names";
import { sayPath } from "../board/speech";

/** A move that is marked on the board, as the arguments of a sentence about it. */
export function moveWords(layout: Layout, text: string, view: View): { Name: string; Ways: string } {
  const move = readMove(layout, text);
  const [id, path] = [move?.piece.id ?? "", move?.path ?? []];
  return {
    Name: ringedName(view, id),
    Ways: sayPath(path.filter((way, index) => way !== path[index - 1])),
  };
}
