import type { Daily, DailyDate } from "../../api/types";
import { t } from "../../i18n";
import { IN_FULL, spellDate } from "../../i18n/format";
import { href } from "../../router";
import { Button } from "../../ui/Button";
import { Dots } from "../../ui/Dots";

const dateLink = (date: string, today: string) => href("daily", { date: date === today ? undefined : date });

function Day({ day: { date, solved }, today, shown }: { day: DailyDate; today: string; shown: string }) {
  const contents = (
    <>
      <small>{spellDate(date, { weekday: "short" })}</small>
      <b>{Number(date.slice(-2))}</b>
      <Dots filled={solved} of={2} />
    </>
  );
  if (date > today) return <div class="day">{contents}</div>;
  return (
    <a
      class={solved ? "day solved" : "day"}
      href={dateLink(date, today)}
      aria-current={date === shown ? "date" : undefined}
    >
      {contents}
      <span class="visually-hidden">
        {t("daily.day", { Date: spellDate(date, IN_FULL), Solved: solved })}
      </span>
    </a>
  );
}

/** The streak, over the days of a week. Any date that has come can be chosen. */
export function Week({ daily, today }: { daily: Daily; today: string }) {
  const linkTo = (date?: string) => (date ? { href: dateLink(date, today) } : { disabled: true });
  return (
    <section class="card week" aria-label={t("daily.week")}>
      <header>
        <p data-streak={daily.streak}>
          <strong>{daily.streak}</strong> {t("daily.streak", { Count: daily.streak })}
        </p>
        <p class="soft">{t("daily.longest", { Count: daily.best_streak })}</p>
      </header>
      <div class="row">
        <Button icon="back" label={t("daily.earlier")} {...linkTo(daily.earlier)} />
        <p>{spellDate(daily.date, { year: "numeric", month: "long" })}</p>
        <Button icon="forward" label={t("daily.later")} {...linkTo(daily.later)} />
      </div>
      <ol>
        {daily.week.map((day) => (
          <li key={day.date}>
            <Day day={day} today={today} shown={daily.date} />
          </li>
        ))}
      </ol>
    </section>
  );
}
