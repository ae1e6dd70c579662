import type { LessonBoard } from "../../api/types";
import { recall, remember } from "../../state/remembered";
import { player } from "../../state/session";

// The browser keeps each player's latest unfinished board, so that a reload or a visit to the settings loses nothing.
const storageKey = () => `lesson.${player.value.id}`;
const boardKey = ({ lesson, start }: LessonBoard) => `${lesson} ${start}`;

export function saveMoves(board: LessonBoard, moves: readonly string[]): void {
  remember(storageKey(), [boardKey(board), ...moves].join("\n"));
}

export function savedMoves(board: LessonBoard): string[] {
  const [first, ...moves] = recall(storageKey())?.split("\n") ?? [];
  return first === boardKey(board) ? moves : [];
}
