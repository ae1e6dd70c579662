import type { Game } from "../api/types";
import { t } from "../i18n";
import { Button } from "../ui/Button";

/** With more cells to a side, those on a phone are too small for a finger. */
const MOST_CELLS = 11;

interface Props {
  game: Game;
  zoomed: boolean;
  onChange: (zoomed: boolean) => void;
}

/** Offered on a large board of blocks. */
export function ZoomButton({ game, zoomed, onChange }: Props) {
  if (game.view.numbered || Math.max(game.columns, game.rows) <= MOST_CELLS) return null;
  return <Button onClick={() => onChange(!zoomed)}>{zoomed ? t("play.zoom.out") : t("play.zoom.in")}</Button>;
}
