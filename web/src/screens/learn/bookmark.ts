import type { LessonBoard } from "../../api/types";
import { recall, remember } from "../../state/remembered";
import { player } from "../../state/session";

// The browser keeps each player's latest unfinished board, so that a reload or a visit to the settings costs nothing.
const name = () => `lesson.${player.value.id}`;
const heading = ({ lesson, start }: LessonBoard) => `${lesson} ${start}`;

export function bookmark(board: LessonBoard, moves: readonly string[]): void {
  remember(name(), [heading(board), ...moves].join("\n"));
}

export function bookmarked(board: LessonBoard): string[] {
  const [first, ...moves] = recall(name())?.split("\n") ?? [];
  return first === heading(board) ? moves : [];
}
