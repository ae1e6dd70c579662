import type { DailyPuzzle } from "../../api/types";
import { useCall } from "../../api/useCall";
import { Thumbnail } from "../../board/Thumbnail";
import { t } from "../../i18n";
import { playLink } from "../../links";
import { route } from "../../router";
import { player } from "../../state/session";
import { Button } from "../../ui/Button";
import { ErrorNotice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { Stars } from "../../ui/Stars";
import { IN_FULL, spell, useToday } from "./calendar";
import { Week } from "./Week";
import "./daily.css";

function Offer({ puzzle, position, goal, roles, best, stars, in_progress }: DailyPuzzle) {
  return (
    <a class="plaque level" href={playLink(puzzle.spec)}>
      <Thumbnail position={position} goal={goal} roles={roles} lettered />
      <strong class="brush">{t(`daily.${puzzle.kind}.title`)}</strong>
      <small class="soft">
        <span>{t("levels.par", { Par: puzzle.par ?? 0 })}</span>{" "}
        {best !== null && <b>{t("levels.best", { Best: best })}</b>}
      </small>
      <Stars count={stars} />
      {in_progress && <em>{t("levels.playing")}</em>}
    </a>
  );
}

export function DailyScreen() {
  const today = useToday();
  const asked = route.value.query.get("date");
  const date = asked && asked < today ? asked : today;
  const { data, error, reload } = useCall("daily", { player: player.value.id, today, date });
  return (
    <Page
      title={t("daily.title")}
      subtitle={data ? spell(data.date, IN_FULL) : "\u00a0"}
      aside={date !== today && <Button href="#/daily">{t("daily.today")}</Button>}
    >
      <ErrorNotice error={error} onRetry={reload} />
      {data && (
        <div class="daily">
          <Week daily={data} today={today} />
          {data.puzzles.map((offer) => (
            <Offer key={offer.puzzle.kind} {...offer} />
          ))}
          <p class="soft">{t("daily.about")}</p>
        </div>
      )}
    </Page>
  );
}
