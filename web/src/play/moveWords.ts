import type { Layout } from "../board/layout";
import { readMove } from "../board/moves";
import { pieceName, type Roles } from "../board/names";
import { sayPath } from "../board/speech";
import { t } from "../i18n";

/** A move that is marked on the board, as the arguments of a sentence about it. */
export function moveWords(layout: Layout, text: string, roles: Roles): { Name: string; Ways: string } {
  const move = readMove(layout, text);
  const [id, path] = [move?.piece.id ?? "", move?.path ?? []];
  return {
    Name: roles[id] === "soldier" ? t("play.hint.soldier") : pieceName(layout, id, roles),
    Ways: sayPath(path.filter((way, index) => way !== path[index - 1])),
  };
}
