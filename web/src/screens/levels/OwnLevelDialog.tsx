import { useState } from "preact/hooks";
import { call } from "../../api/client";
import type { Level } from "../../api/types";
import { language, t } from "../../i18n";
import { href } from "../../router";
import { player } from "../../state/session";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { NameForm } from "../../ui/NameForm";
import { ErrorNotice } from "../../ui/Notice";

interface Props {
  level: Level;
  onChanged: () => void;
  onClose: () => void;
}

/** Renames or removes one of the player's own levels, or opens it in the editor. */
export function OwnLevelDialog({ level: { id, names, position, goal }, onChanged, onClose }: Props) {
  const [removing, setRemoving] = useState(false);
  const [error, setError] = useState<unknown>();
  const Name = names[language.value];
  const finish = () => {
    onChanged();
    onClose();
  };
  const rename = (name: string) =>
    call("level.save", { player: player.value.id, name, position, goal, replaces: id }).then(finish);
  const remove = () => call("level.delete", { player: player.value.id, id }).then(finish, setError);
  return (
    <Dialog title={t("editor.change.title")} onClose={onClose}>
      {removing ? (
        <p role="alert">{t("editor.remove.sure", { Name })}</p>
      ) : (
        <NameForm label={t("editor.name")} initial={Name} onSave={rename} />
      )}
      <ErrorNotice error={error} />
      <div class="actions">
        {removing ? (
          <Button onClick={() => setRemoving(false)}>{t("editor.keep")}</Button>
        ) : (
          <Button icon="edit" href={href("editor", { position, goal, level: id })}>
            {t("editor.edit")}
          </Button>
        )}
        <Button icon="trash" primary={removing} onClick={removing ? remove : () => setRemoving(true)}>
          {t("editor.remove")}
        </Button>
      </div>
    </Dialog>
  );
}
