import { useState } from "preact/hooks";
import type { View } from "../../api/types";
import { type Point, piecesOf } from "../../board/layout";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Switch } from "../../ui/Switch";
import { DraftBoard, Ghost, shakeBoard } from "./DraftBoard";
import { type Design, designOf, including, withDesign } from "./design";
import { type Outcome, TOOLS, type Tool } from "./designTools";
import { change, draft } from "./draftHistory";
import { ExploreDialog } from "./ExploreDialog";
import { freeLetter } from "./placing";
import { ResizeDialog } from "./ResizeDialog";
import "./design.css";

const ICONS: Record<Tool, string> = {
  draw: "M4 4h8v8h8v8H4z",
  car: "M3 16v-4l3-1 2-4h8l2 4 3 1v4zM7.5 16v2.5m9-2.5v2.5",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6l3 3-3 3",
  wall: "M3 5h18v14H3zm0 7h18M9 5v7m6 0v7",
  gate: "M4 4v16M20 4v16M4 12h2m4.5 0h3m4.5 0h2",
  goal: "M6 21V4h12l-3 4 3 4H6",
  erase: "M9 20l-5-5L14 5l7 7-8 8zm0 0h11M8 11l7 7",
};

interface Props {
  view: View;
  /** The design is a puzzle, whose positions can be explored. */
  complete: boolean;
}

/** The board and the tools for any puzzle of blocks. */
export function DesignEntry({ view, complete }: Props) {
  const [tool, setTool] = useState<Tool>("draw");
  const [cursor, setCursor] = useState(0);
  const [preview, setPreview] = useState<Outcome>();
  const [lastChosen, setChosen] = useState<string>();
  const [dialog, setDialog] = useState<"size" | "explore" | "hardest">();
  const design = designOf(draft.value);
  const { board, goal } = design;
  const places = piecesOf(goal).map(({ id }) => id);
  const chosen = places.find((id) => id === lastChosen) ?? places[0];

  const apply = (next: Design) => change(withDesign(draft.value, next));
  const stroke = (path: readonly Point[], done: boolean) => {
    const [from, to, letter] = [path[0], path.at(-1), freeLetter(draft.value)];
    const outcome =
      from && to && letter
        ? TOOLS[tool](designOf(draft.value), { path, from, to, letter, chosen })
        : undefined;
    setPreview(done ? undefined : outcome);
    if (!done || !outcome) return;
    if (outcome.chosen) setChosen(outcome.chosen);
    if (outcome.next) apply(outcome.next);
    else shakeBoard();
  };
  const marked = { gate: board.pass, goal: chosen ? [chosen] : [] }[tool as string];
  const close = () => setDialog(undefined);

  return (
    <>
      <div class="stage-board design-board">
        <DraftBoard
          draft={draft.value}
          {...{ view, marked }}
          cursor={Math.min(cursor, board.cells.length - 1)}
          onCursor={setCursor}
          onTap={(cell) => stroke([cell], true)}
          onDrag={stroke}
        >
          {preview && <Ghost cells={preview.cells} blocked={!preview.next} />}
        </DraftBoard>
      </div>
      <div class="editor-tools design-tools">
        <Choice
          label={t("design.tools")}
          hideLabel
          options={Object.keys(TOOLS) as Tool[]}
          name={(option) => (
            <>
              <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d={ICONS[option]} />
              </svg>
              {t(`design.tool.${option}`)}
            </>
          )}
          value={tool}
          onChange={setTool}
        />
        <p class="soft design-how" aria-live="polite">
          {t(`design.how.${tool}`)}
          <span class="design-keys"> {t("design.keys")}</span>
        </p>
        {tool === "goal" && chosen && (
          <Switch
            label={t("design.any")}
            checked={goal.any.includes(chosen)}
            onChange={(any) => apply({ board, goal: { ...goal, any: including(goal.any, chosen, any) } })}
          />
        )}
        <div class="editor-buttons">
          <Button onClick={() => setDialog("size")}>
            {t("design.size", { Size: `${board.columns}×${board.rows}` })}
          </Button>
          <Button disabled={!complete} onClick={() => setDialog("explore")}>
            {t("design.explore")}
          </Button>
          <Button disabled={!complete} onClick={() => setDialog("hardest")}>
            {t("design.hardest")}
          </Button>
        </div>
      </div>
      {dialog === "size" && <ResizeDialog design={design} onChange={apply} onClose={close} />}
      {dialog && dialog !== "size" && <ExploreDialog harden={dialog === "hardest"} onClose={close} />}
    </>
  );
}
