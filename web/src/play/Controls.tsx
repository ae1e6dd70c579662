import { t } from "../i18n";
import { href } from "../router";
import { saveSettings, settings } from "../state/session";
import { Button } from "../ui/Button";
import { report } from "../ui/Notice";
import { AnotherButton } from "./AnotherButton";
import type { Command, LiveGame } from "./liveGame";
import { PlaybackButtons } from "./PlaybackButtons";
import type { SolverHelp } from "./solverHelp";

const COMMANDS: readonly Command[] = ["undo", "redo", "restart"];

interface Props {
  live: LiveGame;
  help: SolverHelp;
  /** Begins this puzzle afresh, with a new scramble if it has those. */
  onAgain: () => void;
  onNext: () => void;
}

function AfterWin({ live, onAgain, onNext }: Props) {
  const game = live.game.value;
  const { outcome, puzzle } = game;
  const again = t(puzzle.random ? "play.scramble" : "play.again");
  const labels = { next: t("play.next"), shelf: t("play.dailies"), again };
  const leadsElsewhere = puzzle.after_win === "next" || puzzle.after_win === "shelf";
  const review = outcome ? href(`review/${outcome.result.id}`, { next: puzzle.next && "yes" }) : undefined;
  return (
    <div class="button-rows">
      <div class="buttons quiet uneven">
        <Button href={href("scores", { puzzle: puzzle.key, result: outcome?.result.id })}>
          {t("play.scores")}
        </Button>
        {puzzle.after_win !== "again" && <Button onClick={onAgain}>{again}</Button>}
        {leadsElsewhere && <AnotherButton game={game} />}
      </div>
      <div class="buttons">
        <Button href={review} disabled={!review}>
          {t("play.review")}
        </Button>
        {puzzle.after_win === "another" ? (
          <AnotherButton game={game} primary />
        ) : (
          <Button primary onClick={onNext}>
            {labels[puzzle.after_win]}
          </Button>
        )}
      </div>
    </div>
  );
}

/** Switches between the shortest move and the explained step, and asks again for a hint that is showing. */
function HintStyle({ help, disabled }: { help: SolverHelp; disabled: boolean }) {
  const change = async () => {
    await saveSettings(({ tile_hints }) => ({ tile_hints: tile_hints === "human" ? "shortest" : "human" }));
    if (!help.hint.value) return;
    help.stop();
    help.askHint();
  };
  return (
    <Button disabled={disabled} onClick={() => change().catch(report)}>
      {t(`play.hints.${settings.value.tile_hints}`)}
    </Button>
  );
}

export function Controls(props: Props) {
  const { live, help, onAgain } = props;
  if (live.won.value) return <AfterWin {...props} />;
  const { random, explained } = live.game.value.puzzle;
  // With the button for the hints' style, there are too many to fold into one row.
  const rows = explained ? "button-rows" : "button-rows foldable";
  // The solver's buttons take the same rows, so that the board holds still.
  if (help.solution.value) {
    return (
      <div class={rows} key="solution">
        <div class="buttons quiet">
          <Button onClick={() => help.stop()}>{t("play.stop")}</Button>
        </div>
        <div class="buttons">
          <PlaybackButtons playback={help.playback} onPlay={() => live.pause(false)} />
        </div>
      </div>
    );
  }
  const idle = live.paused.value || live.outbox.error.value !== undefined;
  return (
    <div class={rows}>
      <div class="buttons quiet">
        {random && (
          <Button disabled={idle} onClick={onAgain}>
            {t("play.scramble")}
          </Button>
        )}
        <Button disabled={idle} onClick={() => help.solve()}>
          {t("play.solve")}
        </Button>
        {explained && <HintStyle help={help} disabled={idle} />}
      </div>
      <div class="buttons">
        {COMMANDS.map((command) => (
          <Button key={command} disabled={!live.allows(command)} onClick={() => live.command(command)}>
            {t(`play.${command}`)}
          </Button>
        ))}
        <Button primary disabled={idle} onClick={() => help.askHint()}>
          {t("play.hint")}
        </Button>
      </div>
    </div>
  );
}
