import { call, deliverKept } from "../api/client";
import type { Game, OpenRequest } from "../api/types";

/** Opens a puzzle. It fails if the browser holds moves of its game that cannot be delivered, so that none are lost. */
export async function openGame(request: OpenRequest): Promise<Game> {
  const unstored = await deliverKept();
  if (unstored.size > 0) {
    const { id } = await call("game.open", { ...request, fresh: false });
    if (unstored.has(id)) throw unstored.get(id);
  }
  return call("game.open", request);
}
