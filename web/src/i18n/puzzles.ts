import type { PuzzleInfo } from "../api/types";
import { language, t } from "./index";

export function puzzleTitle({ names, spec }: PuzzleInfo): string {
  return names?.[language.value] ?? spec.size?.replace("x", "×") ?? t("puzzle.custom.title");
}

/** What sets a puzzle apart from the usual one of its size; often nothing. */
export function puzzleDetails({ spec }: PuzzleInfo): string {
  return [
    spec.goal_style && t(`numbers.goal.${spec.goal_style}`),
    spec.blank && t("numbers.blank.at", { Cell: spec.blank }),
    spec.variant && t(`numbers.variant.${spec.variant}`),
  ]
    .filter(Boolean)
    .join(" · ");
}
