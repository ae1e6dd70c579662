import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PuzzleSpec } from "../api/types";
import { linkedPosition, resumes, specOf } from "../links";
import { navigate, route } from "../router";
import { soundNewGame } from "../sound";
import { player } from "../state/session";
import { report } from "../ui/Notice";
import { GameView } from "./GameView";
import { readHistoryEntry, wonGame } from "./historyEntry";
import { LoadingOrError } from "./LoadingOrError";
import { LiveGame } from "./liveGame";
import { openGame } from "./openGame";

function PuzzleLoader({ spec }: { spec: PuzzleSpec }) {
  const [state, setState] = useState<{ live?: LiveGame; unexpected?: boolean; error?: unknown }>({});
  const status = useRef({ opening: false, unmounted: false, gameNumber: 0 }).current;

  /** `before` is the game that the player leaves for a new one. */
  const open = async (before?: LiveGame) => {
    if (status.opening || status.unmounted) return;
    status.opening = true;
    try {
      await before?.outbox.settled();
      const entry = readHistoryEntry();
      // After a win there is nothing to give up: any game in progress was begun elsewhere.
      const fresh = before && !before.won.value;
      let game = await openGame({ ...spec, player: player.value.id, fresh });
      if (entry && !before && entry.game !== game.id) game = (await wonGame(entry)) ?? game;
      if (status.unmounted) return;
      const gameNumber = ++status.gameNumber;
      const live = new LiveGame(game, (error) => {
        if (status.unmounted || status.gameNumber !== gameNumber) return;
        report(error);
        void open();
      });
      const seenBefore = entry?.game === game.id;
      // Whoever follows a link to a position expects that position, not an earlier game of it.
      const unexpected =
        Boolean(linkedPosition(spec)) && game.started && !seenBefore && !resumes(location.hash);
      if (unexpected || (seenBefore && entry.paused)) live.pause(true);
      if (!game.started) soundNewGame();
      setState({ live, unexpected });
    } catch (error) {
      if (before) report(error);
      else setState({ error });
    } finally {
      status.opening = false;
    }
  };
  useLayoutEffect(() => {
    void open();
    return () => {
      status.unmounted = true;
    };
  }, []);

  const { live, unexpected = false, error } = state;
  if (!live) return <LoadingOrError error={error} onRetry={() => open()} />;
  return <GameView key={status.gameNumber} {...{ live, unexpected }} onAgain={() => open(live)} />;
}

export function PlayScreen() {
  const { rest, query } = route.value;
  const spec = specOf(route.value);
  const named = Boolean(rest || query.get("position") || query.get("daily"));
  useLayoutEffect(() => {
    if (!named) navigate("#/", { replace: true });
  }, [named]);
  return named ? <PuzzleLoader key={JSON.stringify(spec)} spec={spec} /> : null;
}
