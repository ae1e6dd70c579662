import { useComputed, useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Replay } from "../api/types";
import { useCall } from "../api/useCall";
import { Board } from "../board/Board";
import { useKeys } from "../board/useKeys";
import { t } from "../i18n";
import { formatDate, formatTime } from "../i18n/format";
import { playLink } from "../links";
import { href, route } from "../router";
import { soundMove } from "../sound";
import { playerName } from "../state/session";
import { Button } from "../ui/Button";
import { Counter, isRace } from "./Figures";
import { PlaybackButtons } from "./PlaybackButtons";
import { PuzzleHeader } from "./PuzzleHeader";
import { Playback } from "./playback";
import { Figure, Stage } from "./Stage";
import { Unopened } from "./Unopened";
import { usePicture } from "./usePicture";

const LEAD_IN_MS = 600;
/** Moves come at their own pace, but nobody wants to watch a long think. */
const LONGEST_WAIT_MS = 1500;

function ReplayView({ replay }: { replay: Replay }) {
  const { moves, puzzle, result } = replay;
  const shown = useSignal(0);
  const position = useComputed(() => moves[shown.value - 1]?.position ?? replay.start);
  const playback = useMemo(
    () =>
      new Playback({
        wait: () => {
          const [last, next] = [moves[shown.value - 1], moves[shown.value]];
          return next && (last ? Math.min(next.ms - last.ms, LONGEST_WAIT_MS) : LEAD_IN_MS);
        },
        advance: () => {
          shown.value++;
          soundMove();
        },
      }),
    [moves, shown],
  );
  useEffect(() => {
    playback.play();
    return () => playback.pause();
  }, [playback]);
  const seek = (index: number) => {
    playback.pause();
    shown.value = Math.max(0, Math.min(moves.length, index));
  };
  useKeys({ left: () => seek(shown.value - 1), right: () => playback.step() });

  const last = moves[shown.value - 1];
  const ended = shown.value === moves.length;
  return (
    <Stage
      shape={replay.goal}
      header={
        <PuzzleHeader
          puzzle={puzzle}
          title={t("replay.title")}
          note={playerName(result)}
          back={href("scores", { puzzle: puzzle.key })}
        />
      }
      figures={
        <>
          <Counter count={last?.count ?? 0} metric={result.metric} par={puzzle.par} />
          <Figure name={t("play.time")}>{formatTime(last?.ms ?? 0, isRace(puzzle))}</Figure>
          <Figure name={t("replay.date")}>
            <small>{formatDate(result.date)}</small>
          </Figure>
        </>
      }
      board={
        <Board
          position={position}
          goal={replay.goal}
          roles={replay.roles}
          picture={usePicture(puzzle)}
          won={ended && result.finished}
        />
      }
      message={
        <input
          type="range"
          class="scrubber"
          max={moves.length}
          value={shown.value}
          aria-label={t("replay.scrubber")}
          aria-valuetext={t("replay.place", { Done: shown.value, Total: moves.length })}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
      }
      controls={
        <div class="buttons">
          <Button href={playLink(puzzle.spec)}>{t("replay.try")}</Button>
          <PlaybackButtons playback={playback} onPlay={() => ended && seek(0)} />
        </div>
      }
    />
  );
}

export function ReplayScreen() {
  const { data, error, reload } = useCall("scores.replay", { id: route.value.rest });
  return data ? (
    <ReplayView key={data.result.id} replay={data} />
  ) : (
    <Unopened error={error} onRetry={reload} />
  );
}
