import { computed, signal } from "@preact/signals";
import { t } from "../i18n";
import { player, renamePlayer } from "../state/session";
import { NameForm } from "../ui/NameForm";

/** Keeps a player who gives no name from being asked at every win, until the page is loaded again. */
const declined = signal(false);

/** While a win asks for the name, letters are for the name and not commands. */
export const asksName = computed(() => !player.value.name && !declined.value);

export function WinnerName() {
  if (!asksName.value) return null;
  // On a touch screen the focus would raise a keyboard over the win.
  const focused = !matchMedia("(pointer: coarse)").matches;
  const decline = () => {
    declined.value = true;
  };
  return <NameForm label={t("win.name")} focused={focused} onSave={renamePlayer} onDecline={decline} />;
}
