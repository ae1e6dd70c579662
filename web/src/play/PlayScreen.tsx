import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PuzzleSpec } from "../api/types";
import { specOf } from "../links";
import { route } from "../router";
import { soundNewGame } from "../sound";
import { player } from "../state/session";
import { report } from "../ui/Notice";
import { MatchView } from "./MatchView";
import { Match } from "./match";
import { openGame } from "./openGame";
import { Unopened } from "./Unopened";

function Puzzle({ spec }: { spec: PuzzleSpec }) {
  const [state, setState] = useState<{ match?: Match; error?: unknown; round: number }>({ round: 0 });
  const life = useRef({ opening: false, over: false }).current;

  const open = async (fresh: boolean, before?: Match) => {
    if (life.opening || life.over) return;
    life.opening = true;
    try {
      // A win that is still in the queue must not be given up.
      await before?.outbox.settled();
      const game = await openGame({ ...spec, player: player.value.id, fresh });
      if (life.over) return;
      const match = new Match(game, (error) => {
        if (!life.over) report(error);
        void open(false);
      });
      if (!game.started) soundNewGame();
      setState(({ round }) => ({ match, round: round + 1 }));
    } catch (error) {
      if (before) report(error);
      else setState(({ round }) => ({ error, round }));
    } finally {
      life.opening = false;
    }
  };
  useLayoutEffect(() => {
    void open(false);
    return () => {
      life.over = true;
    };
  }, []);

  const { match, error, round } = state;
  if (!match) return <Unopened error={error} onRetry={() => open(false)} />;
  return <MatchView key={round} match={match} onAgain={() => open(true, match)} />;
}

export function PlayScreen() {
  const spec = specOf(route.value);
  return <Puzzle key={JSON.stringify(spec)} spec={spec} />;
}
