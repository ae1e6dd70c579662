import type { Attempt } from "../../api/types";
import { t } from "../../i18n";
import { formatDate, formatTime } from "../../i18n/format";

const plot = { left: 40, right: 372, top: 10, bottom: 140 };
const DIVISIONS = 3;
const roundSeconds = [1, 2, 5, 10, 15, 20, 30, 40];

/** The smallest round time of which DIVISIONS reach the slowest one. */
function gridStep(slowest: number): number {
  const least = slowest / DIVISIONS / 1000;
  return 1000 * (roundSeconds.find((seconds) => seconds >= least) ?? Math.ceil(least / 60) * 60);
}

/** Each solve as a dot, and the average of five as a line that breaks where there is none. */
export function Chart({ attempts }: { attempts: Attempt[] }) {
  const times = attempts.flatMap(({ time_ms }) => time_ms ?? []);
  const [first, last] = [attempts[0], attempts.at(-1)];
  if (!first || !last || times.length < 2) return null;
  const step = gridStep(Math.max(...times));
  const x = (index: number) =>
    plot.left + 6 + (index / (attempts.length - 1)) * (plot.right - plot.left - 12);
  const y = (ms: number) => plot.bottom - (ms / step / DIVISIONS) * (plot.bottom - plot.top);
  const dots = attempts.map(({ time_ms }, i) => (time_ms === null ? "" : `M${x(i)} ${y(time_ms)}h0`));
  const line = attempts.map(({ average_ms }, i) => {
    if (average_ms === null) return "";
    return `${attempts[i - 1]?.average_ms ? "L" : "M"}${x(i)} ${y(average_ms)}h0`;
  });
  const summary = t("progress.chart", {
    Solves: times.length,
    Best: formatTime(Math.min(...times), true),
    Worst: formatTime(Math.max(...times), true),
  });
  return (
    <figure class="chart">
      <svg viewBox="0 0 376 160" role="img" aria-label={summary}>
        {Array.from({ length: DIVISIONS + 1 }, (_, i) => i * step).map((ms) => (
          <g key={ms}>
            <path class="grid" d={`M${plot.left} ${y(ms)}H${plot.right}`} />
            <text x={plot.left - 6} y={y(ms) + 3} text-anchor="end">
              {formatTime(ms)}
            </text>
          </g>
        ))}
        <text x={plot.left} y="156">
          {formatDate(first.date)}
        </text>
        <text x={plot.right} y="156" text-anchor="end">
          {formatDate(last.date)}
        </text>
        <path class="solves" d={dots.join("")} stroke-width={Math.max(2, 7 - Math.log2(times.length) / 2)} />
        <path class="average" d={line.join("")} />
      </svg>
      <figcaption class="soft">
        <span>{t("progress.solve")}</span> <span>{t("progress.average", { Of: 5 })}</span>
      </figcaption>
    </figure>
  );
}
