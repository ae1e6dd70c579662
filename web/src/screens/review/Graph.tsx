import type { ReviewResponse, Stretch } from "../../api/types";
import { t } from "../../i18n";
import type { ReplayCursor } from "./replayCursor";

const MOST_POINTS = 500;

interface Props {
  cursor: ReplayCursor;
  review?: ReviewResponse;
  chosen?: Stretch;
}

function Curve({ cursor, review, chosen }: Props & { review: ReviewResponse }) {
  const { distances, length, stretches } = review;
  const top = distances.reduce((most, distance) => Math.max(most, distance), 1);
  const at = (count: number, distance = distances[count] ?? 0) => `${count} ${top - distance}`;
  const curve = (from: number, to: number) => {
    const points = Math.min(to - from, MOST_POINTS);
    const counts = Array.from(
      { length: points },
      (_, i) => from + Math.round(((i + 1) * (to - from)) / points),
    );
    return `M${at(from)}${counts.map((count) => `L${at(count)}`).join("")}`;
  };
  const perfectLine = (from: number) => {
    const distance = distances[from] ?? 0;
    const run = Math.min(distance, length - from);
    return `M${at(from)}L${at(from + run, distance - run)}`;
  };
  const whole = curve(0, length);
  return (
    <svg viewBox={`0 0 ${length || 1} ${top}`} preserveAspectRatio="none" aria-hidden="true">
      <path class="graph-area" d={`${whole}V${top}H0z`} />
      {chosen && <rect class="graph-band" x={chosen.from} width={chosen.to - chosen.from} height={top} />}
      <path class="graph-ideal" d={perfectLine(0)} />
      {chosen && cursor.branch.value && <path class="graph-better" d={perfectLine(chosen.from)} />}
      <path class="graph-line" d={whole} />
      <path class="graph-dots" d={stretches.map(({ from }) => `M${at(from)}h0`).join("")} />
    </svg>
  );
}

function Legend({ review: { exact, length, distances } }: { review: ReviewResponse }) {
  const lost = length + (distances[length] ?? 0) - (distances[0] ?? 0);
  return (
    <small>
      {t(exact ? "review.graph" : "review.graph.estimate")}{" "}
      <b class="one-line">{t("review.total", { Length: length, Lost: `${exact ? "" : "≈"}${lost}` })}</b>
    </small>
  );
}

/** The moves still needed over the game. It is also the scrubber, which works before the curve arrives. */
export function Graph({ cursor, review, chosen }: Props) {
  const [Done, Total] = [cursor.shown.value, cursor.replay.moves.length];
  const left = review?.distances[Done];
  const place = t("replay.place", { Done, Total });
  return (
    <div class="graph">
      {review && left !== undefined && (
        <>
          <Curve cursor={cursor} review={review} chosen={chosen} />
          <Legend review={review} />
        </>
      )}
      <input
        type="range"
        max={Total}
        value={Done}
        aria-label={t("replay.scrubber")}
        aria-valuetext={left === undefined ? place : t("review.place", { Place: place, Left: left })}
        onInput={(event) => cursor.seek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
