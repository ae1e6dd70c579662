import { useEffect, useMemo, useState } from "preact/hooks";
import type { PlayedRequest, Replay, ReviewResponse, Stretch } from "../../api/types";
import { useCall } from "../../api/useCall";
import { Board } from "../../board/Board";
import { parseLayout, reachesGoal } from "../../board/layout";
import { readMove } from "../../board/moves";
import { useKeys } from "../../board/useKeys";
import { t } from "../../i18n";
import { formatDate, formatTime, NOTHING } from "../../i18n/format";
import { Counter, isRace } from "../../play/Figures";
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
import { Theatre } from "./theatre";
import "./review.css";

interface Props {
  replay: Replay;
  /** How the engine knows this game. */
  game: PlayedRequest;
  /** Plays the game at once. Otherwise the board goes to the worst stretch as soon as that is known. */
  watching: boolean;
  nextLevel?: string;
}

function Figures({ theatre, review }: { theatre: Theatre; review?: ReviewResponse }) {
  const { moves, puzzle, timed } = theatre.replay;
  const [shown, branch] = [theatre.shown.value, theatre.branch.value];
  const left = review?.distances[shown];
  const par = puzzle.par ?? (review?.exact ? review.par : null);
  return (
    <>
      <Counter count={theatre.count.value} par={par} />
      <Figure name={t("play.time")}>
        {timed && !branch ? formatTime(moves[shown - 1]?.ms ?? 0, isRace(puzzle)) : NOTHING}
      </Figure>
      <Figure name={t("review.left")}>
        {left && !review?.exact ? "≈" : ""}
        <span data-left>{left === undefined ? NOTHING : Math.max(0, left - (branch?.played ?? 0))}</span>
      </Figure>
    </>
  );
}

export function ReviewView({ replay, game, watching, nextLevel }: Props) {
  const { puzzle, result, start, goal } = replay;
  const theatre = useMemo(() => new Theatre(replay), [replay]);
  const { data: review, error, reload } = useCall("review", game);
  const [picked, setPicked] = useState<Stretch>();
  const chosen = picked ?? review?.stretches[0];
  useEffect(() => {
    if (watching) theatre.playback.play();
    return () => theatre.playback.pause();
  }, [theatre, watching]);
  useEffect(() => {
    const worst = review?.stretches[0];
    const untouched = !theatre.shown.value && !theatre.playback.playing.value;
    if (worst && untouched && !watching) theatre.seek(worst.from);
  }, [theatre, review, watching]);
  useKeys({
    left: () => theatre.stepBack(),
    right: () => theatre.playback.step(),
    pause: () => theatre.playback.toggle(),
  });
  const onChoose = (stretch: Stretch) => {
    setPicked(stretch);
    theatre.seek(stretch.from);
  };

  const branch = theatre.branch.value;
  const atChosen = chosen?.from === theatre.shown.value && (branch || !theatre.playback.playing.value);
  const move = atChosen ? chosen?.better[branch?.played ?? 0] : undefined;
  const layout = parseLayout(theatre.position.value);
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
      position={theatre.position}
      goal={goal}
      roles={replay.roles}
      marks={mover ? { pieces: [mover], move } : undefined}
      picture={usePicture(puzzle)}
      won={reachesGoal(layout, parseLayout(goal))}
    />
  );
  const message = (
    <div class="review" data-kind={puzzle.kind}>
      <Graph {...{ theatre, review, chosen }} />
      <div class="findings">
        {review && <Findings {...{ theatre, review, chosen, onChoose }} />}
        {!review && !error && <p class="status soft">{t("review.working")}</p>}
        <ErrorNotice error={error} onRetry={reload} />
      </div>
    </div>
  );
  return (
    <Stage
      {...{ header, board, message }}
      shape={goal}
      figures={<Figures {...{ theatre, review }} />}
      controls={<Controls {...{ theatre, chosen, watching, nextLevel }} />}
    />
  );
}
