import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { View } from "../../api/types";
import { parseLayout, pointAt } from "../../board/layout";
import { styledTone } from "../../board/view";
import { t } from "../../i18n";
import { useWindowEvent } from "../../ui/useWindowEvent";
import { DraftBoard, shakeBoard } from "./DraftBoard";
import { type Draft, UNKNOWN } from "./draft";
import { change, draft, undo } from "./draftHistory";
import { fill, missingTiles, nextCell, swap, tilesOf, typeDigit } from "./filling";
import { isForPage } from "./isForPage";

const MAX_KEYS_ACROSS = 9;

/** The board and a key for each tile, for entering numbers. */
export function TileEntry({ view, marked }: { view: View; marked?: readonly string[] }) {
  // A choice of cell holds for one draft, so that undo or a paste puts the cursor on the first gap.
  const chosen = useSignal<{ of: Draft; index?: number; guessed: boolean } | undefined>(undefined);
  const typed = useSignal("");
  const cursorNow = () =>
    chosen.value?.of === draft.value ? chosen.value.index : nextCell(parseLayout(draft.value.position));
  const choose = (index?: number, guessed = false) => {
    chosen.value = { of: draft.value, index, guessed };
    typed.value = "";
  };
  const enter = (tile: string) => {
    const [index, before] = [cursorNow(), parseLayout(draft.value.position)];
    if (index === undefined) return shakeBoard();
    // On a full board, a correction can only mean that two tiles are the other way round.
    const corrects = missingTiles(before).length === 0 && !chosen.value?.guessed;
    change((corrects ? swap : fill)(draft.value, index, tile));
    const after = parseLayout(draft.value.position);
    // The cursor goes to the cell that filled itself in: many type it anyway, and another number shows a mistake.
    const guessed = before.cells.findIndex(
      (cell, at) => at !== index && cell === UNKNOWN && after.cells[at] !== UNKNOWN,
    );
    if (guessed >= 0) choose(guessed, true);
    else choose(nextCell(after, index));
  };
  const moveTo = (index: number) => {
    if (typed.value) enter(typed.value);
    choose(index);
  };

  useWindowEvent("keydown", (event) => {
    const key = event.key.normalize("NFKC");
    const ends = typed.value !== "" && [" ", ",", "/", "Enter"].includes(key);
    if (!isForPage(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Backspace") {
      if (typed.value) typed.value = "";
      else undo();
    } else if (ends || /^\d$/.test(key)) {
      const { entered, rest } = typeDigit(typed.value, key, parseLayout(draft.value.goal).cells.length - 1);
      entered.forEach(enter);
      typed.value = rest;
      // The space that people type after a number must not press the button that has the focus.
      if (!document.activeElement?.closest(".draft-cells")) document.querySelector("main")?.focus();
    } else if (key !== "/") return;
    event.preventDefault();
  });

  const layout = parseLayout(draft.value.position);
  const { columns, cells } = layout;
  const cursor = cursorNow();
  // On a full board the keyboard stays where the cursor was last.
  const lastCursor = useRef(0);
  lastCursor.current = cursor ?? lastCursor.current;
  const { x, y } = pointAt(layout, lastCursor.current);
  const across = Math.ceil(cells.length / Math.max(2, Math.ceil(cells.length / MAX_KEYS_ACROSS)));
  return (
    <>
      <div class="stage-board">
        <DraftBoard
          draft={draft.value}
          view={view}
          cursor={lastCursor.current}
          caret={cursor === undefined ? undefined : typed.value}
          marked={marked}
          onCursor={moveTo}
          onTap={(cell) => moveTo(cell.y * columns + cell.x)}
        />
      </div>
      <fieldset class="editor-tools">
        <legend class="visually-hidden" aria-live="polite">
          {cursor === undefined ? t("editor.keys") : t("editor.keys.at", { Row: y + 1, Column: x + 1 })}
        </legend>
        <div
          class="keypad"
          style={{ "--across": across, "--tall-across": cells.length <= 25 ? columns : across }}
        >
          {tilesOf(layout).map((tile) => (
            <button
              key={tile}
              type="button"
              data-tone={styledTone(view, tile)}
              data-blank={tile ? undefined : ""}
              data-used={cells.includes(tile) ? "" : undefined}
              onClick={() => enter(tile)}
            >
              {tile || t("editor.blank")}
            </button>
          ))}
        </div>
      </fieldset>
    </>
  );
}
