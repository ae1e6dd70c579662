import { call, worthRetrying } from "../api/client";
import type { Game } from "../api/types";
import { withoutResume } from "../links";
import { tolerant } from "../state/remembered";
import { player } from "../state/session";

/** What an entry of the browser's history showed, so that a reload or Back shows it again. */
interface Visit {
  player: string;
  game: string;
  paused: boolean;
}

export function recallVisit(): Visit | undefined {
  const visit: Visit | null = history.state;
  return visit?.player === player.value.id ? visit : undefined;
}

export function rememberVisit(game: string, paused: boolean): void {
  const visit: Visit = { player: player.value.id, game, paused };
  tolerant(() => history.replaceState(visit, "", withoutResume(location.hash)));
}

/** The game that was visited, if it has been won. */
export async function wonGame({ game: id }: Visit): Promise<Game | undefined> {
  try {
    const { game } = await call("game.act", { game: id, from: 0, actions: [] });
    return game.won ? game : undefined;
  } catch (error) {
    if (worthRetrying(error)) throw error;
    return undefined;
  }
}
