import type { LessonBoard } from "../../api/types";
import { readStored, writeStored } from "../../state/browserStorage";
import { player } from "../../state/session";

// The browser keeps each player's latest unfinished board, so that a reload or a visit to the settings loses nothing.
const storageKey = () => `lesson.${player.value.id}`;
const boardKey = ({ lesson, start }: LessonBoard) => `${lesson} ${start}`;

export function saveMoves(board: LessonBoard, moves: readonly string[]): void {
  writeStored(storageKey(), [boardKey(board), ...moves].join("\n"));
}

export function savedMoves(board: LessonBoard): string[] {
  const [first, ...moves] = readStored(storageKey())?.split("\n") ?? [];
  return first === boardKey(board) ? moves : [];
}
