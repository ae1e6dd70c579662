import { call, deliverKept } from "../api/client";
import type { Game, OpenRequest } from "../api/types";

/** Opens a puzzle, but neither shows nor gives up a game whose kept moves the engine still lacks. */
export async function openGame(request: OpenRequest): Promise<Game> {
  const unstored = await deliverKept();
  if (unstored.size > 0) {
    const { id } = await call("game.open", { ...request, fresh: false });
    if (unstored.has(id)) throw unstored.get(id);
  }
  return call("game.open", request);
}
