import type { Parity } from "../../api/types";
import { say, t } from "../../i18n";
import { NOTHING } from "../../i18n/format";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { LessonState } from "./lessonState";

/** Each number with all the smaller ones that come after it, as "8>5,7". */
function listPairs(pairs: Parity["pairs"]): string {
  const after = new Map<number, number[]>();
  for (const [larger = 0, smaller = 0] of pairs) after.set(larger, [...(after.get(larger) ?? []), smaller]);
  return [...after].map(([larger, smaller]) => `${larger}>${smaller.join(",")}`).join("\u2003");
}

function Count({ parity: { inversions, pairs, blank_rows, solvable } }: { parity: Parity }) {
  return (
    <>
      <div class="parity-count">
        <dt>{t(blank_rows === undefined ? "learn.parity.inversions" : "learn.parity.sum")}</dt>
        <dd>
          <span data-inversions>{inversions}</span>
          {blank_rows !== undefined && ` + ${blank_rows} = ${inversions + blank_rows}`}
        </dd>
      </div>
      <div class="parity-verdict" aria-live="polite" aria-atomic="true">
        <dt>{t(solvable ? "learn.parity.even" : "learn.parity.odd")}</dt>
        <dd data-solvable={String(solvable)}>
          <Icon name={solvable ? "check" : "close"} />
          {t(solvable ? "learn.parity.solvable" : "learn.parity.unsolvable")}
        </dd>
      </div>
      <div class="parity-pairs">
        <dt>{t("learn.parity.pairs")}</dt>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, by keyboard too */}
        <dd tabIndex={0}>{listPairs(pairs) || NOTHING}</dd>
      </div>
    </>
  );
}

/** What stands above the board: the lesson's idea, or over it a warning, so that the board holds still. */
export function Idea({ state }: { state: LessonState }) {
  const { parity, warning } = state.attempt.advice.value;
  const { lesson } = state.opened;
  return (
    <>
      <div class="lesson-idea">
        <dt class="visually-hidden">{t("learn.idea")}</dt>
        <dd>
          <p>{parity?.blank_rows === undefined ? t(`learn.${lesson}.idea`) : t("learn.parity.idea.even")}</p>
          {warning && state.phase.value === "playing" && (
            <div class="notice lesson-warning">
              <p role="alert">{say(warning.text)}</p>
              <Button icon="undo" onClick={() => state.rewind(warning.intact)}>
                {t("learn.mend")}
              </Button>
            </div>
          )}
        </dd>
      </div>
      {parity && <Count parity={parity} />}
    </>
  );
}
