import { t } from "../i18n";
import { href } from "../router";
import { Button } from "../ui/Button";
import type { Assistant } from "./assistant";
import type { Command, Match } from "./match";
import { PlaybackButtons } from "./PlaybackButtons";

const COMMANDS: readonly Command[] = ["undo", "redo", "restart"];

interface Props {
  match: Match;
  assistant: Assistant;
  /** Begins this puzzle afresh, with a new scramble if it has those. */
  onAgain: () => void;
  onNext: () => void;
}

function AfterWin({ match, onAgain, onNext }: Props) {
  const { outcome, next_level, puzzle } = match.game.value;
  const again = puzzle.spec.size ? t("play.scramble") : t("play.again");
  return (
    <div class="buttons">
      <Button href={outcome ? href(`replay/${outcome.result.id}`) : undefined} disabled>
        {t("play.replay")}
      </Button>
      <Button href={href("scores", { puzzle: puzzle.key })}>{t("play.scores")}</Button>
      {next_level && <Button onClick={onAgain}>{again}</Button>}
      <Button primary onClick={onNext}>
        {next_level ? t("play.next") : again}
      </Button>
    </div>
  );
}

export function Controls(props: Props) {
  const { match, assistant, onAgain } = props;
  if (match.won.value) return <AfterWin {...props} />;
  if (assistant.tour.value) {
    return (
      <div class="buttons" key="tour">
        <Button onClick={() => assistant.stop()}>{t("play.stop")}</Button>
        <PlaybackButtons playback={assistant.playback} onPlay={() => match.pause(false)} />
      </div>
    );
  }
  const idle = match.paused.value || match.outbox.trouble.value !== undefined;
  const scrambled = match.game.value.puzzle.spec.size !== undefined;
  return (
    <div class={scrambled ? "button-rows" : "button-rows foldable"}>
      <div class="buttons quiet">
        {scrambled && (
          <Button disabled={idle} onClick={onAgain}>
            {t("play.scramble")}
          </Button>
        )}
        <Button disabled={idle} onClick={() => assistant.solve()}>
          {t("play.solve")}
        </Button>
      </div>
      <div class="buttons">
        {COMMANDS.map((command) => (
          <Button key={command} disabled={!match.allows(command)} onClick={() => match.command(command)}>
            {t(`play.${command}`)}
          </Button>
        ))}
        <Button primary disabled={idle} onClick={() => assistant.askHint()}>
          {t("play.hint")}
        </Button>
      </div>
    </div>
  );
}
