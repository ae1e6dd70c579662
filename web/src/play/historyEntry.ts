import { call, worthRetrying } from "../api/client";
import type { Game } from "../api/types";
import { withoutResume } from "../links";
import { tryOrUndefined } from "../state/browserStorage";
import { player } from "../state/session";

/** What an entry of the browser's history showed, so that a reload or Back shows it again. */
interface HistoryEntry {
  player: string;
  game: string;
  paused: boolean;
}

export function readHistoryEntry(): HistoryEntry | undefined {
  const entry: HistoryEntry | null = history.state;
  return entry?.player === player.value.id ? entry : undefined;
}

export function writeHistoryEntry(game: string, paused: boolean): void {
  const entry: HistoryEntry = { player: player.value.id, game, paused };
  tryOrUndefined(() => history.replaceState(entry, "", withoutResume(location.hash)));
}

/** The entry's game, if it has been won. */
export async function wonGame({ game: id }: HistoryEntry): Promise<Game | undefined> {
  try {
    const { game } = await call("game.act", { game: id, from: 0, actions: [] });
    return game.won ? game : undefined;
  } catch (error) {
    if (worthRetrying(error)) throw error;
    return undefined;
  }
}
