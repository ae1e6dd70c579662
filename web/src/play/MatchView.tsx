import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { useKeys } from "../board/useKeys";
import { t } from "../i18n";
import { playLink, settingsLink, shelfLink } from "../links";
import { navigate } from "../router";
import { Button } from "../ui/Button";
import { Stars } from "../ui/Stars";
import { Assistant } from "./assistant";
import { Controls } from "./Controls";
import { EarlierGame } from "./EarlierGame";
import { Figures } from "./Figures";
import { GoalPicture } from "./GoalPicture";
import type { Match } from "./match";
import { PuzzleHeader } from "./PuzzleHeader";
import { ShareButton } from "./Share";
import { Stage } from "./Stage";
import { Status } from "./Status";
import { useGuard } from "./useGuard";
import { usePicture } from "./usePicture";
import { rememberVisit } from "./visit";
import { asksName, WinnerName } from "./WinnerName";

/** Leaving the tab pauses the game until the player is back; leaving the screen saves the clock. */
function usePresence(match: Match, assistant: Assistant): void {
  useEffect(() => {
    let pausedByLeaving = false;
    const changed = () => {
      if (document.hidden) pausedByLeaving ||= !match.paused.value;
      if (pausedByLeaving) match.pause(document.hidden);
      pausedByLeaving &&= document.hidden;
    };
    changed();
    const mounted = new AbortController();
    document.addEventListener("visibilitychange", changed, { signal: mounted.signal });
    addEventListener("pagehide", () => match.sync(), { signal: mounted.signal });
    return () => {
      mounted.abort();
      assistant.stop();
      if (match.started.value) match.pause(true);
    };
  }, [match, assistant]);
}

interface Props {
  match: Match;
  /** The player asked for the board's start, and this is an earlier game of it. */
  unexpected: boolean;
  onAgain: () => void;
}

export function MatchView({ match, unexpected, onAgain }: Props) {
  const [asking, setAsking] = useState(unexpected);
  const assistant = useMemo(() => new Assistant(match), [match]);
  const game = match.game.value;
  const { puzzle, outcome } = game;
  const [won, paused, hint] = [match.won.value, match.paused.value, assistant.hint.value];
  const guarded = useGuard(won);
  const picture = usePicture(puzzle);
  usePresence(match, assistant);
  useLayoutEffect(() => {
    // A reload hides the tab too, and that pause is not the player's.
    if (!asking) rememberVisit(game.id, paused && !document.hidden);
  }, [game.id, paused, asking]);

  const onNext = () => {
    if (game.next_level) navigate(playLink({ level: game.next_level }));
    else if (puzzle.spec.daily) navigate(shelfLink(puzzle.spec));
    else onAgain();
  };
  useKeys({
    undo: () => match.command("undo"),
    redo: () => match.command("redo"),
    restart: ({ repeat }) => repeat || match.command("restart"),
    hint: () => assistant.askHint(),
    pause: ({ repeat }) => repeat || match.pause(!match.paused.value),
    next: ({ repeat }) => !repeat && (won ? !guarded && !asksName.value : puzzle.spec.size) && onNext(),
  });
  const onMove = (move: string) => {
    assistant.stop();
    match.move(move);
  };

  const header = (
    <PuzzleHeader puzzle={puzzle} title={won ? t("win.title") : undefined}>
      {outcome?.stars ? <Stars count={outcome.stars} /> : null}
      <ShareButton
        position={game.start}
        goal={game.goal}
        now={won || puzzle.spec.variant === "blind" ? undefined : match.position.value}
        game={outcome ? { result: outcome.result.id } : undefined}
      />
      {!won && (
        <Button
          icon="pause"
          label={t("play.pause.game")}
          disabled={paused}
          onClick={() => match.pause(true)}
        />
      )}
      {!won && <Button icon="settings" label={t("play.settings")} href={settingsLink()} />}
    </PuzzleHeader>
  );
  const board = (
    <>
      <div class="stage-cover" data-covered={paused ? "" : undefined}>
        <Board
          position={match.position}
          goal={game.goal}
          roles={game.roles}
          onMove={paused ? undefined : onMove}
          schedule={match.schedule}
          marks={hint ? { pieces: [hint.piece], move: hint.revealed ? hint.move : undefined } : undefined}
          picture={picture}
          blind={puzzle.spec.variant === "blind" && match.started.value && !won}
          won={won}
        />
      </div>
      {won && !picture && <div class="seal brush" data-words={t("win.title")} aria-hidden="true" />}
      {paused && (
        <div class="paused">
          <h2 class="brush">{t("play.paused.title")}</h2>
          <Button primary icon="play" onClick={() => match.pause(false)}>
            {t("play.resume")}
          </Button>
        </div>
      )}
    </>
  );
  const message = (
    <>
      {!won && <GoalPicture game={game} />}
      <Status match={match} assistant={assistant} />
      {outcome && !guarded && <WinnerName />}
      {asking && <EarlierGame match={match} onAnswer={() => setAsking(false)} />}
    </>
  );
  return (
    <Stage
      {...{ header, board, message, guarded }}
      shape={game.goal}
      figures={<Figures match={match} />}
      controls={<Controls {...{ match, assistant, onAgain, onNext }} />}
    />
  );
}
