import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PuzzleSpec } from "../api/types";
import { resumes, specOf } from "../links";
import { navigate, route } from "../router";
import { soundNewGame } from "../sound";
import { player } from "../state/session";
import { report } from "../ui/Notice";
import { MatchView } from "./MatchView";
import { Match } from "./match";
import { openGame } from "./openGame";
import { Unopened } from "./Unopened";
import { recallVisit, wonGame } from "./visit";

function Puzzle({ spec }: { spec: PuzzleSpec }) {
  const [state, setState] = useState<{ match?: Match; unexpected?: boolean; error?: unknown }>({});
  const life = useRef({ opening: false, over: false, round: 0 }).current;

  /** `before` is the match that the player leaves for another game. */
  const open = async (before?: Match) => {
    if (life.opening || life.over) return;
    life.opening = true;
    try {
      await before?.outbox.settled();
      const visit = recallVisit();
      // After a win there is nothing to give up: any game in progress was begun elsewhere.
      const fresh = before && !before.won.value;
      let game = await openGame({ ...spec, player: player.value.id, fresh });
      if (visit && !before && visit.game !== game.id) game = (await wonGame(visit)) ?? game;
      if (life.over) return;
      const round = ++life.round;
      const match = new Match(game, (error) => {
        if (life.over || life.round !== round) return;
        report(error);
        void open();
      });
      const visited = visit?.game === game.id;
      // A link to a position promises that position.
      const unexpected = Boolean(spec.position) && game.started && !visited && !resumes(location.hash);
      if (unexpected || (visited && visit.paused)) match.pause(true);
      if (!game.started) soundNewGame();
      setState({ match, unexpected });
    } catch (error) {
      if (before) report(error);
      else setState({ error });
    } finally {
      life.opening = false;
    }
  };
  useLayoutEffect(() => {
    void open();
    return () => {
      life.over = true;
    };
  }, []);

  const { match, unexpected = false, error } = state;
  if (!match) return <Unopened error={error} onRetry={() => open()} />;
  return <MatchView key={life.round} {...{ match, unexpected }} onAgain={() => open(match)} />;
}

export function PlayScreen() {
  const spec = specOf(route.value);
  const named = Boolean(spec.level || spec.size || spec.position || spec.daily);
  useLayoutEffect(() => {
    if (!named) navigate("#/", { replace: true });
  }, [named]);
  return named ? <Puzzle key={JSON.stringify(spec)} spec={spec} /> : null;
}
