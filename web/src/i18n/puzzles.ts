import type { PuzzleInfo } from "../api/types";
import { formatDate } from "./format";
import { language, t } from "./index";

export function puzzleTitle({ names, spec }: PuzzleInfo): string {
  if (spec.daily) return t("daily.title");
  return names?.[language.value] ?? spec.size?.replace("x", "×") ?? t("puzzle.custom.title");
}

/** What sets a puzzle apart from the usual one of its size or name; often nothing. */
export function puzzleDetails({ spec }: PuzzleInfo): string {
  return [
    spec.daily && formatDate(`${spec.daily}T12:00`),
    spec.daily && t(`daily.${spec.kind}.title`),
    spec.goal_style && t(`numbers.goal.${spec.goal_style}`),
    spec.blank && t("numbers.blank.at", { Cell: spec.blank }),
    spec.variant && t(`numbers.variant.${spec.variant}`),
  ]
    .filter(Boolean)
    .join(" · ");
}
