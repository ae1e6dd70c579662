import { t } from "../../i18n";
import { formatCount } from "./formatCount";

const plot = { left: 4, right: 296, top: 34, bottom: 130 };

/** A bar for each distance from the goal, as high as its number of positions, with the start's marked. */
export function DistanceChart({ counts, start }: { counts: readonly number[]; start: number }) {
  const most = Math.max(...counts);
  const step = (plot.right - plot.left) / counts.length;
  const width = step < 4 ? step : step * 0.8;
  const middle = (distance: number) => plot.left + (distance + 0.5) * step;
  const bar = (count: number, distance: number) => {
    const height = Math.max(1, (count / most) * (plot.bottom - plot.top));
    return `M${middle(distance) - width / 2} ${plot.bottom}v${-height}h${width}v${height}z`;
  };
  const Farthest = counts.length - 1;
  const onRight = start > Farthest / 2;
  return (
    <figure class="distances">
      <svg viewBox="0 0 300 150" role="img" aria-label={t("design.chart.about", { Farthest, Start: start })}>
        <path class="top" d={`M${plot.left} ${plot.top}H${plot.right}`} />
        <text x={onRight ? plot.left : plot.right} y={plot.top - 4} text-anchor={onRight ? "start" : "end"}>
          {formatCount(most)}
        </text>
        <path class="bars" d={counts.map(bar).join("")} />
        <g class="start">
          <path d={`${bar(counts[start] ?? 0, start)}M${middle(start)} ${plot.bottom}V18`} />
          <text x={middle(start) + (onRight ? 3 : -3)} y="13" text-anchor={onRight ? "end" : "start"}>
            {t("design.chart.start", { Count: start })}
          </text>
        </g>
        {[0, Farthest].map((distance, end) => (
          <text
            key={end}
            x={middle(distance)}
            y="145"
            text-anchor={step > 20 ? "middle" : end ? "end" : "start"}
          >
            {distance}
          </text>
        ))}
      </svg>
      <figcaption class="soft">{t("design.chart")}</figcaption>
    </figure>
  );
}
