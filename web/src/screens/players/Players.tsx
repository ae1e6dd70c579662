import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { addPlayer, choosePlayer, player, playerName, renamePlayer, session } from "../../state/session";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { NameForm } from "../../ui/NameForm";
import { ErrorNotice } from "../../ui/Notice";
import { RemovalDialog } from "./Removal";
import "./players.css";

/** Everyone who plays on this device: switch between them, add one, and rename or remove the present one. */
export function Players() {
  const [editing, setEditing] = useState<"rename" | "add">();
  const [removing, setRemoving] = useState<"merge" | "delete">();
  const [error, setError] = useState<unknown>();
  const save = (name: string) =>
    (editing === "add" ? addPlayer(name) : renamePlayer(name)).then(() => setEditing(undefined));
  return (
    <>
      <p class="soft">{t("players.text")}</p>
      <ul class="players">
        {session.value.players.map((one) => (
          <li key={one.id}>
            <button
              type="button"
              class="button"
              aria-pressed={one.id === player.value.id}
              onClick={() => choosePlayer(one.id).catch(setError)}
            >
              <Icon name={one.id === player.value.id ? "check" : "player"} />
              <bdi>{playerName(one)}</bdi>
            </button>
          </li>
        ))}
      </ul>
      <ErrorNotice error={error} />
      <div class="actions">
        <Button onClick={() => setEditing("rename")}>{t("players.rename")}</Button>
        <Button icon="plus" onClick={() => setEditing("add")}>
          {t("players.add")}
        </Button>
      </div>
      {editing && (
        <NameForm
          key={editing}
          label={t(editing === "add" ? "players.new_name" : "players.name")}
          initial={editing === "add" ? "" : player.value.name}
          focused
          onSave={save}
        />
      )}
      {session.value.can_remove_players && (
        <div class="actions">
          {session.value.players.length > 1 && (
            <Button onClick={() => setRemoving("merge")}>{t("players.merge.title")}</Button>
          )}
          <Button icon="trash" onClick={() => setRemoving("delete")}>
            {t("players.delete.title")}
          </Button>
        </div>
      )}
      {removing && <RemovalDialog how={removing} onClose={() => setRemoving(undefined)} />}
    </>
  );
}

export function PlayerButton() {
  const [open, setOpen] = useState(false);
  const name = playerName(player.value);
  return (
    <>
      <button
        type="button"
        class="button player-button"
        aria-label={t("players.switch", { Name: name })}
        onClick={() => setOpen(true)}
      >
        <Icon name="player" />
        <bdi class="one-line">{name}</bdi>
      </button>
      {open && (
        <Dialog title={t("players.title")} onClose={() => setOpen(false)}>
          <Players />
        </Dialog>
      )}
    </>
  );
}
