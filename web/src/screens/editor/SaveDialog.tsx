import { useState } from "preact/hooks";
import { call } from "../../api/client";
import type { Level } from "../../api/types";
import { language, t } from "../../i18n";
import { playLink } from "../../links";
import { player } from "../../state/session";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { NameForm } from "../../ui/NameForm";
import { Switch } from "../../ui/Switch";
import type { Draft } from "./draft";

/** The own level that the editor was opened on. */
export interface Original {
  id: string;
  name: string;
}

interface Props {
  draft: Draft;
  original?: Original;
  onSaved: (level: Original) => void;
  onClose: () => void;
}

export function SaveDialog({ draft: { position, goal }, original, onSaved, onClose }: Props) {
  const [saved, setSaved] = useState<Level>();
  const [replacing, setReplacing] = useState(true);
  const [seeking, setSeeking] = useState(false);
  const save = async (name: string) => {
    const replaces = replacing ? original?.id : undefined;
    setSeeking(true);
    const request = { player: player.value.id, name, position, goal, replaces };
    const level = await call("level.save", request).finally(() => setSeeking(false));
    setSaved(level);
    if (replaces) onSaved({ id: level.id, name: level.names[language.value] });
  };
  if (saved) {
    return (
      <Dialog key="saved" title={t("editor.saved.title")} onClose={onClose}>
        <p>{t("editor.saved", { Name: saved.names[language.value], Par: saved.par })}</p>
        <div class="actions">
          <Button href="#/levels">{t("editor.own.title")}</Button>
          <Button primary href={playLink({ position, goal })}>
            {t("editor.play")}
          </Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={t("editor.save.title")} onClose={onClose}>
      <NameForm label={t("editor.name")} initial={original?.name} focused onSave={save} />
      <p class="soft" aria-live="polite">
        {seeking ? t("editor.save.seeking") : t("editor.save.about")}
      </p>
      {original && (
        <Switch
          label={t("editor.replace", { Name: original.name })}
          checked={replacing}
          onChange={setReplacing}
        />
      )}
    </Dialog>
  );
}
