import { useState } from "preact/hooks";
import { call } from "../../api/client";
import { Thumbnail } from "../../board/Thumbnail";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorNotice } from "../../ui/Notice";
import { samples } from "../samples";

export function QuitDialog({ onClose, onQuit }: { onClose: () => void; onQuit: () => void }) {
  const [error, setError] = useState<unknown>();
  return (
    <Dialog title={t("quit.title")} onClose={onClose}>
      <p>{t("quit.text")}</p>
      <ErrorNotice error={error} />
      <div class="actions">
        <Button onClick={onClose}>{t("quit.stay")}</Button>
        <Button primary onClick={() => call("quit", {}).then(onQuit, setError)}>
          {t("quit.action")}
        </Button>
      </div>
    </Dialog>
  );
}

export function QuitDone() {
  return (
    <main class="message-screen">
      <Thumbnail {...samples.escaped} />
      <h1 class="brush">{t("quit.done.title")}</h1>
      <p class="soft" role="status">
        {t("quit.done.text")}
      </p>
    </main>
  );
}
