import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { Match } from "./match";

/** Asks what is to become of a game that a link to its board has found. A restart can be undone. */
export function EarlierGame({ match, onAnswer }: { match: Match; onAnswer: () => void }) {
  const resume = () => {
    match.pause(false);
    onAnswer();
  };
  const restart = () => {
    resume();
    match.command("restart");
  };
  return (
    <Dialog title={t("play.earlier.title")} onClose={resume}>
      <p>{t("play.earlier.text", { Moves: t("menu.moves", { Count: match.game.value.count }) })}</p>
      <div class="actions">
        <Button onClick={resume}>{t("play.earlier.resume")}</Button>
        <Button primary onClick={restart}>
          {t("play.earlier.restart")}
        </Button>
      </div>
    </Dialog>
  );
}
