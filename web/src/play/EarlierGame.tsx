import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { LiveGame } from "./liveGame";

/** Asks whether to continue or restart, when a link opens a board that already has a game in progress. */
export function EarlierGame({ live, onAnswer }: { live: LiveGame; onAnswer: () => void }) {
  const resume = () => {
    live.pause(false);
    onAnswer();
  };
  const restart = () => {
    resume();
    live.command("restart");
  };
  return (
    <Dialog title={t("play.earlier.title")} onClose={resume}>
      <p>{t("play.earlier.text", { Moves: t("menu.moves", { Count: live.game.value.count }) })}</p>
      <div class="actions">
        <Button onClick={resume}>{t("play.earlier.resume")}</Button>
        <Button primary onClick={restart}>
          {t("play.earlier.restart")}
        </Button>
      </div>
    </Dialog>
  );
}
