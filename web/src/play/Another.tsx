import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../api/client";
import type { Game } from "../api/types";
import { t } from "../i18n";
import { playLink } from "../links";
import { navigate } from "../router";
import { Button } from "../ui/Button";
import { report } from "../ui/Notice";

/** Leads to a new puzzle of the same par. It draws nothing where the par is not known. */
export function Another({ game, primary }: { game: Game; primary?: boolean }) {
  const [seeking, setSeeking] = useState(false);
  const leaving = useRef(new AbortController()).current;
  useEffect(() => () => leaving.abort(), []);
  const { par } = game.puzzle;
  if (!par) return null;

  const seek = async () => {
    setSeeking(true);
    try {
      const request = { position: game.start, goal: game.goal, par };
      const spec = await call("puzzle.another", request, leaving.signal);
      if (!leaving.signal.aborted) navigate(playLink(spec));
    } catch (error) {
      if (!leaving.signal.aborted) report(error);
    } finally {
      setSeeking(false);
    }
  };
  return (
    <Button primary={primary} disabled={seeking} onClick={seek}>
      {t("another.button")}
    </Button>
  );
}
