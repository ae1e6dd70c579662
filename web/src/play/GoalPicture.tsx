import { useState } from "preact/hooks";
import type { Game } from "../api/types";
import { parseLayout } from "../board/layout";
import { Thumbnail } from "../board/Thumbnail";
import { t } from "../i18n";
import { settings } from "../state/session";
import { Dialog } from "../ui/Dialog";

/** Tiles in any order but the usual one need a picture of their goal. A tap enlarges it. */
export function GoalPicture({ game: { goal, view } }: { game: Game }) {
  const [enlarged, setEnlarged] = useState(false);
  const { cells } = parseLayout(goal);
  if (!view.numbered || cells.every((cell, index) => !cell || Number(cell) === index + 1)) return null;
  const picture = () => <Thumbnail position={goal} view={view} colours={settings.value.tile_colours} />;
  return (
    <>
      <button type="button" class="goal-picture" onClick={() => setEnlarged(true)}>
        {picture()}
        {t("play.goal.title")}
      </button>
      {enlarged && (
        <Dialog title={t("play.goal.title")} onClose={() => setEnlarged(false)}>
          {picture()}
        </Dialog>
      )}
    </>
  );
}
