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

/** The way on is the next level, the day's other puzzle, another of the same par, or else the same again. */
function AfterWin({ live, onAgain, onNext }: Props) {
  const game = live.game.value;
  const { outcome, next_level, puzzle } = game;
  const again = t(puzzle.spec.size ? "play.scramble" : "play.again");
  const next = next_level ? t("play.next") : puzzle.spec.daily && t("play.dailies");
  const review = outcome ? href(`review/${outcome.result.id}`, { next: next_level ?? undefined }) : undefined;
  return (
    <div class="button-rows">
      <div class="buttons quiet uneven">
        <Button href={href("scores", { puzzle: puzzle.key, result: outcome?.result.id })}>
          {t("play.scores")}
        </Button>
        {(next || puzzle.par) && <Button onClick={onAgain}>{again}</Button>}
        {next && <AnotherButton game={game} />}
      </div>
      <div class="buttons">
        <Button href={review} disabled={!review}>
          {t("play.review")}
        </Button>
        {next || !puzzle.par ? (
          <Button primary onClick={onNext}>
            {next || again}
          </Button>
        ) : (
          <AnotherButton game={game} primary />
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
  const { kind, spec } = live.game.value.puzzle;
  const rows = kind === "tiles" ? "button-rows" : "button-rows foldable";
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
        {spec.size && (
          <Button disabled={idle} onClick={onAgain}>
            {t("play.scramble")}
          </Button>
        )}
        <Button disabled={idle} onClick={() => help.solve()}>
          {t("play.solve")}
        </Button>
        {kind === "tiles" && <HintStyle help={help} disabled={idle} />}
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
