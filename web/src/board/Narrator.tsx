import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import type { BlockInput } from "./blockInput";
import { DIRECTIONS, type Direction, WORD } from "./directions";
import { findPiece, type Layout, type Point, piecesOf } from "./layout";
import { type Namer, sayBlock, sayCell, sayChange, sayPlace, sayRows } from "./speech";

interface Props {
  layout: Layout;
  goal: Layout;
  name: Namer;
  /** Names the pieces of the goal, which are known even when the board's are hidden. */
  goalName: Namer;
  blocks?: BlockInput;
  cursor?: Point | null;
  onSteer?: (direction: Direction) => void;
}

/** The board for a screen reader: its rows, its goal, each move, and buttons for a touch screen. */
export function Narrator({ layout, goal, name, goalName, blocks, cursor, onSteer }: Props) {
  const said = useSignal("");
  const now = {
    layout,
    held: blocks?.held.value,
    cursor,
    refused: blocks?.refused.value,
  };
  const last = useRef(now);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = now;
    const held = findPiece(layout, now.held ?? null);
    if (layout !== before.layout) said.value = sayChange(before.layout, layout, name);
    else if (held && now.refused !== before.refused) said.value = t("board.blocked", { Name: name(held.id) });
    else if (held && held.id !== before.held)
      said.value = t("board.holding", { Piece: sayBlock(layout, held, name) });
    else if (now.cursor && now.cursor !== before.cursor) said.value = sayCell(layout, now.cursor, name);
  });
  const goalSentences =
    goal.kind === "tiles"
      ? sayRows(goal, goalName)
      : piecesOf(goal).map((piece) => sayPlace(piece, goalName));
  return (
    <div class="visually-hidden">
      <p aria-live="polite" aria-atomic="true" data-narration>
        {said}
      </p>
      <ol aria-label={t("board.rows")}>
        {sayRows(layout, name).map((row, index) => (
          <li key={index}>{row}</li>
        ))}
      </ol>
      <p>{t("board.aim", { Places: goalSentences.join(" ") })}</p>
      {onSteer &&
        DIRECTIONS.map((direction) => (
          <button key={direction} type="button" tabIndex={-1} onClick={() => onSteer(direction)}>
            {t("board.slide", { Way: t(`board.way.${WORD[direction]}`) })}
          </button>
        ))}
    </div>
  );
}
