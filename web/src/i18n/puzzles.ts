import type { Message, PuzzleInfo } from "../api/types";
import { formatDate } from "./format";
import { language, say } from "./index";

export function puzzleTitle({ names, title }: PuzzleInfo): string {
  return names?.[language.value] ?? say(title);
}

/** The engine gives a date as 2026-12-25. Read as noon, it is that day in every time zone. */
function sayDetail(detail: Message): string {
  return detail.id === "puzzle.date" ? formatDate(`${detail.args?.Date}T12:00`) : say(detail);
}

/** What sets a puzzle apart from the usual one of its size or name; often nothing. */
export function puzzleDetails({ details = [] }: PuzzleInfo): string {
  return details.map(sayDetail).join(" · ");
}

/** The title, the details and a note, on one line. */
export function puzzleLine(puzzle: PuzzleInfo, note?: string): string {
  return [puzzleTitle(puzzle), puzzleDetails(puzzle), note].filter(Boolean).join(" · ");
}
