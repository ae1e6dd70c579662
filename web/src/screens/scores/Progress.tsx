import type { Statistics } from "../../api/types";
import { t } from "../../i18n";
import { formatTime } from "../../i18n/format";
import { Card } from "../../ui/Page";
import { Chart } from "./Chart";

const time = (ms: number | null) => (ms === null ? "–" : formatTime(ms, true));

/** The player's own speed on one kind of scramble. */
export function Progress({ statistics }: { statistics: Statistics }) {
  const { attempts, solved, moves_per_second, averages, progress } = statistics;
  const totals = [
    [t("progress.attempts"), attempts],
    [t("progress.solved"), solved],
    [t("progress.speed"), moves_per_second.toFixed(2)],
  ];
  return (
    <Card title={t("progress.title")}>
      <dl class="totals">
        {totals.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Chart attempts={progress} />
      <table class="ledger" aria-label={t("progress.averages")}>
        <thead>
          <tr>
            <th scope="col">{t("progress.averages")}</th>
            <th scope="col">{t("progress.current")}</th>
            <th scope="col">{t("progress.best")}</th>
          </tr>
        </thead>
        <tbody>
          {averages.map(({ of, current_ms, best_ms, unfinished }) => (
            <tr key={of}>
              <th scope="row">{t("progress.average", { Of: of })}</th>
              <td>{unfinished ? t("scores.unfinished") : time(current_ms)}</td>
              <td>{time(best_ms)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small class="soft">{t("progress.note")}</small>
    </Card>
  );
}
