import type { Table } from "../../api/types";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";

export const PAGE_ROWS = 50;

/** Turns the pages of a table that has more than one. */
export function ScorePages({ table, onTurn }: { table: Table; onTurn: (offset: number) => void }) {
  const { offset, total } = table;
  if (total <= PAGE_ROWS && offset === 0) return null;
  const starts = Array.from({ length: Math.ceil(total / PAGE_ROWS) }, (_, page) => page * PAGE_ROWS);
  const previous = starts.filter((start) => start < offset).pop();
  const next = starts.find((start) => start > offset);
  return (
    <div class="score-pages">
      <Button
        icon="back"
        label={t("scores.previous")}
        disabled={previous === undefined}
        onClick={() => onTurn(previous ?? 0)}
      />
      <select
        class="field"
        aria-label={t("scores.pages")}
        value={offset}
        onChange={(event) => onTurn(Number(event.currentTarget.value))}
      >
        {starts.map((start) => (
          <option key={start} value={start}>
            {t("scores.rows", { From: start + 1, To: Math.min(start + PAGE_ROWS, total), Total: total })}
          </option>
        ))}
      </select>
      <Button
        icon="forward"
        label={t("scores.next")}
        disabled={next === undefined}
        onClick={() => onTurn(next ?? 0)}
      />
    </div>
  );
}
