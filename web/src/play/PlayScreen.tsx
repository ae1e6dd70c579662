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
  const [state, setState] = useState<{ match?: Match; error?: unknown }>({});
  const life = useRef({ opening: false, over: false, round: 0 }).current;

  const open = async (fresh: boolean, before?: Match) => {
    if (life.opening || life.over) return;
    life.opening = true;
    try {
      // A win that is still in the queue must not be given up.
      await before?.outbox.settled();
      const game = await openGame({ ...spec, player: player.value.id, fresh });
      if (life.over) return;
      const round = ++life.round;
      const match = new Match(game, (error) => {
        if (life.over || life.round !== round) return;
        report(error);
        void open(false);
      });
      if (!game.started) soundNewGame();
      setState({ match });
    } catch (error) {
      if (before) report(error);
      else setState({ error });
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

  const { match, error } = state;
  if (!match) return <Unopened error={error} onRetry={() => open(false)} />;
  return <MatchView key={life.round} match={match} onAgain={() => open(true, match)} />;
}

export function PlayScreen() {
  const spec = specOf(route.value);
  return <Puzzle key={JSON.stringify(spec)} spec={spec} />;
}
