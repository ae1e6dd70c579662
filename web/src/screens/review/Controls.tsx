import type { PuzzleSpec, Replay, Stretch } from "../../api/types";
import { useKeys } from "../../board/useKeys";
import { t } from "../../i18n";
import { playLink } from "../../links";
import { PlaybackButtons } from "../../play/PlaybackButtons";
import { navigate } from "../../router";
import { Button } from "../../ui/Button";
import type { ReplayCursor } from "./replayCursor";

interface Props {
  cursor: ReplayCursor;
  chosen?: Stretch;
  watching: boolean;
  next?: PuzzleSpec;
}

/** After watching a game, it leads to the same board. After playing one, it leads to the next. */
function nextLink({ puzzle, result, start, goal }: Replay, watching: boolean, next?: PuzzleSpec) {
  if (next) return { label: t("play.next"), link: playLink(next) };
  if (!puzzle.random)
    return { label: t(result && !watching ? "play.again" : "replay.try"), link: playLink(puzzle.spec) };
  if (watching) return { label: t("replay.try"), link: playLink({ position: start, goal }) };
  return { label: t("play.scramble"), link: playLink(puzzle.spec) };
}

export function Controls({ cursor, chosen, watching, next }: Props) {
  const branched = cursor.branch.value !== null;
  const { label, link } = nextLink(cursor.replay, watching, next);
  useKeys({ next: ({ repeat }) => repeat || navigate(link) });
  return (
    <div class="button-rows">
      <div class="buttons quiet">
        <PlaybackButtons plain playback={cursor.playback} onPlay={() => cursor.rewindIfEnded()} />
      </div>
      <div class="buttons uneven">
        {chosen && (
          <>
            <Button onClick={() => (branched ? cursor.seek(chosen.from) : cursor.playBetter(chosen))}>
              {t(branched ? "review.played" : "review.better")}
            </Button>
            <Button primary href={playLink({ position: chosen.position, goal: cursor.replay.goal })}>
              {t("review.retry", { Number: chosen.from + 1 })}
            </Button>
          </>
        )}
        <Button primary={!chosen} href={link}>
          {label}
        </Button>
      </div>
    </div>
  );
}
