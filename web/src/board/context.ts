import type { Settings } from "../api/types";
import { keyLabel, keyOf } from "../state/keys";
import { look, settings } from "../state/session";

/** All that boards know of the app. The functions may read signals, and boards then follow them. */
export interface BoardContext {
  settings(): Pick<
    Settings,
    "animation_ms" | "hover" | "keys" | "piece_style" | "reverse_arrows" | "tap_assist" | "tile_colours"
  >;
  /** Which set of names the pieces have. A Thumbnail needs only this, so it works before the settings load. */
  cast(): string;
  /** The name that the settings use for a pressed key. */
  keyOf(event: KeyboardEvent): string;
  /** Such a name as it is shown to the player. */
  keyLabel(key: string): string;
}

export const context: BoardContext = {
  settings: () => settings.value,
  cast: () => look("cast"),
  keyOf,
  keyLabel,
};
