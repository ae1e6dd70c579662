import { EMPTY, type Layout, parseLayout, piecesOf, reachesGoal } from "../../board/layout";
import { pieceName } from "../../board/names";
import { t } from "../../i18n";
import { Icon } from "../../ui/Icon";
import { type Draft, formatOf, UNKNOWN } from "./draft";
import { missingTiles, repeatedCells } from "./filling";
import type { Verdict } from "./useVerdict";

const GAPS_OF_THE_TOY = 2;

interface Words {
  head?: string;
  note?: string;
  good?: boolean;
}

function repetitionIn(layout: Layout): Words | undefined {
  const [index] = layout.kind === "tiles" ? repeatedCells(layout) : [];
  if (index === undefined) return undefined;
  const Tile = layout.cells[index];
  const head = Tile ? t("editor.repeated", { Tile }) : t("editor.repeated.gap");
  const [Missing, another] = missingTiles(layout);
  const known = Missing && another === undefined;
  return {
    head,
    note: known ? t("editor.repeated.missing", { Missing }) : t("editor.repeated.how"),
    good: false,
  };
}

/** What is left to do before the engine can be asked, if anything is. */
export function lackOf(draft: Draft): Words | undefined {
  const [layout, goal] = [parseLayout(draft.position), parseLayout(draft.goal)];
  const repetition = repetitionIn(layout);
  if (repetition) return repetition;
  if (layout.cells.includes(UNKNOWN)) return { note: t("editor.enter.tiles") };
  if (piecesOf(layout).length === 0) return { note: t("editor.enter.blocks") };
  const missing = piecesOf(goal).find(({ id }) => !layout.cells.includes(id));
  if (missing) {
    const roles = formatOf(draft) === "classic" ? { [missing.id]: "cao" } : {};
    return { note: t("editor.missing", { Name: pieceName(layout, missing.id, roles) }) };
  }
  return reachesGoal(layout, goal) ? { head: t("editor.solved"), good: true } : undefined;
}

function wordsFor(draft: Draft, verdict?: Verdict): Words {
  if (!verdict) return { note: t("play.thinking") };
  const { solvable, length, fix: [First = 0, Second = 0] = [] } = verdict;
  if (solvable === null) return { note: t("editor.unknown") };
  const { kind, cells } = parseLayout(draft.position);
  if (!solvable)
    return {
      head: t("editor.unsolvable"),
      note: t(`editor.unsolvable.${kind}`, { First, Second }),
      good: false,
    };
  if (!length) return { head: t("editor.solvable"), note: t("editor.correct.tiles"), good: true };
  const gaps = cells.filter((cell) => cell === EMPTY).length;
  const sparse = formatOf(draft) === "classic" && gaps > GAPS_OF_THE_TOY;
  const note = sparse ? t("editor.gaps", { Count: gaps }) : t("editor.correct.blocks");
  return { head: t("editor.solvable.in", { Count: length }), note, good: true };
}

export function VerdictText({ draft, verdict }: { draft: Draft; verdict?: Verdict }) {
  const { head, note, good } = lackOf(draft) ?? wordsFor(draft, verdict);
  return (
    <p class="verdict" role="status">
      {head && (
        <strong data-good={good}>
          <Icon name={good ? "check" : "close"} />
          {head}
        </strong>
      )}{" "}
      {note && <span>{note}</span>}
    </p>
  );
}
