import { useEffect, useMemo, useState } from "preact/hooks";
import type { PlayedRequest, PuzzleSpec, Replay, ReviewResponse, Stretch } from "../../api/types";
import { useCall } from "../../api/useCall";
import { Board } from "../../board/Board";
import { parseLayout, reachesGoal } from "../../board/layout";
import { readMove } from "../../board/moves";
import { useKeys } from "../../board/useKeys";
import { t } from "../../i18n";
import { formatDate, formatTime, NOTHING } from "../../i18n/format";
import { Counter } from "../../play/Figures";
import { PuzzleHeader } from "../../play/PuzzleHeader";
import { ShareButton } from "../../play/Share";
import { Stage } from "../../play/Stage";
import { usePicture } from "../../play/usePicture";
import { href } from "../../router";
import { playerName } from "../../state/session";
import { Figure } from "../../ui/Figure";
import { ErrorNotice } from "../../ui/Notice";
import { Controls } from "./Controls";
import { Findings } from "./Findings";
import { Graph } from "./Graph";
import { ReplayCursor } from "./replayCursor";
import "./review.css";

interface Props {
  replay: Replay;
  /** Identifies the game to the engine. */
  game: PlayedRequest;
  /** Plays the game at once. Otherwise the board goes to the worst stretch as soon as that is known. */
  watching: boolean;
  /** The puzzle to go on to, for a player who has just won this game. */
  next?: PuzzleSpec;
}

function Figures({ cursor, review }: { cursor: ReplayCursor; review?: ReviewResponse }) {
  const { moves, puzzle, timed } = cursor.replay;
  const [shown, branch] = [cursor.shown.value, cursor.branch.value];
  const left = review?.distances[shown];
  const par = puzzle.par ?? (review?.exact ? review.par : null);
  return (
    <>
      <Counter count={cursor.count.value} par={par} proven={puzzle.par === null || puzzle.par_proven} />
      <Figure name={t("play.time")}>
        {timed && !branch ? formatTime(moves[shown - 1]?.ms ?? 0, puzzle.race) : NOTHING}
      </Figure>
      <Figure name={t("review.left")}>
        {left && !review?.exact ? "≈" : ""}
        <span data-left>{left === undefined ? NOTHING : Math.max(0, left - (branch?.played ?? 0))}</span>
      </Figure>
    </>
  );
}

export function ReviewView({ replay, game, watching, next }: Props) {
  const { puzzle, result, start, goal } = replay;
  const cursor = useMemo(() => new ReplayCursor(replay), [replay]);
  const { data: review, error, reload } = useCall("review", game);
  const [picked, setPicked] = useState<Stretch>();
  const chosen = picked ?? review?.stretches[0];
  useEffect(() => {
    if (watching) cursor.playback.play();
    return () => cursor.playback.pause();
  }, [cursor, watching]);
  useEffect(() => {
    const worst = review?.stretches[0];
    const untouched = !cursor.shown.value && !cursor.playback.playing.value;
    if (worst && untouched && !watching) cursor.seek(worst.from);
  }, [cursor, review, watching]);
  useKeys({
    left: () => cursor.stepBack(),
    right: () => cursor.playback.step(),
    pause: () => cursor.playback.toggle(),
  });
  const onChoose = (stretch: Stretch) => {
    setPicked(stretch);
    cursor.seek(stretch.from);
  };

  const branch = cursor.branch.value;
  const atChosen = chosen?.from === cursor.shown.value && (branch || !cursor.playback.playing.value);
  const move = atChosen ? chosen?.better[branch?.played ?? 0] : undefined;
  const layout = parseLayout(cursor.position.value);
  const mover = move && readMove(layout, move)?.piece.id;
  const header = (
    <PuzzleHeader
      puzzle={puzzle}
      title={t(branch ? "review.better.title" : watching ? "replay.title" : "review.title")}
      note={result ? `${playerName(result)} · ${formatDate(result.date)}` : t("review.shared")}
      back={result && watching ? href("scores", { puzzle: puzzle.key }) : undefined}
    >
      <ShareButton position={start} goal={goal} game={game} />
    </PuzzleHeader>
  );
  const board = (
    <Board
      position={cursor.position}
      goal={goal}
      view={replay.view}
      marks={mover ? { pieces: [mover], move } : undefined}
      picture={usePicture(puzzle)}
      won={reachesGoal(layout, parseLayout(goal))}
    />
  );
  const message = (
    <div class="review" data-row-splits={replay.view.numbered ? "" : undefined}>
      <Graph {...{ cursor, review, chosen }} />
      <div class="findings">
        {review && <Findings {...{ cursor, review, chosen, onChoose }} />}
        {!review && !error && <p class="status soft">{t("review.working")}</p>}
        <ErrorNotice error={error} onRetry={reload} />
      </div>
    </div>
  );
  return (
    <Stage
      {...{ header, board, message }}
      shape={goal}
      figures={<Figures {...{ cursor, review }} />}
      controls={<Controls {...{ cursor, chosen, watching, next }} />}
    />
  );
}
