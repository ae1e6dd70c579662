import { call } from "../api/client";
import type { Game, OpenRequest } from "../api/types";
import { worthRetrying } from "./outbox";
import { stashed, unstash } from "./stash";

/** Opens a puzzle, with the moves that an earlier page could not deliver, of this game or any other. */
export async function openGame(request: OpenRequest): Promise<Game> {
  const undelivered = stashed();
  let game = await call("game.open", request);
  for (const owed of undelivered) {
    try {
      const answer = await call("game.act", owed);
      if (answer.game.id === game.id) game = answer.game;
    } catch (error) {
      if (worthRetrying(error)) {
        if (owed.game === game.id) throw error;
        continue;
      }
    }
    unstash(owed);
  }
  return game;
}
