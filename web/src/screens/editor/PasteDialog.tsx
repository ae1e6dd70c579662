import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../../api/client";
import type { Reading } from "../../api/types";
import { parseLayout } from "../../board/layout";
import { Thumbnail } from "../../board/Thumbnail";
import { t } from "../../i18n";
import { SharedGame } from "../../play/SharedGame";
import { readStoredJSON, writeStored } from "../../state/browserStorage";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorNotice } from "../../ui/Notice";
import { change, draft } from "./draftHistory";

/** A text, and what came of reading it if that was not one board. */
export interface Pasted {
  puzzle: string;
  goal?: string;
  readings?: Reading[];
  error?: unknown;
}

/** What was typed in the box and not yet read. A tap beside the dialog closes it, and must not lose that. */
export const savedText = (): Pasted => readStoredJSON<Pasted>("paste") ?? { puzzle: "" };

/** Puts the board that a text stands for into the editor. It returns the text if that has an error or several readings. */
export async function loadText({ puzzle, goal }: Pasted): Promise<Pasted | undefined> {
  try {
    const { readings, doubt } = await call("puzzle.read", { puzzle, goal });
    if (doubt || !readings[0]) return { puzzle, goal, readings };
    // Coming back from the steps leaves the draft as it was, with its tools and its level.
    const [read, now] = [readings[0], draft.value];
    if (read.position !== now.position || read.goal !== now.goal) change(read);
  } catch (error) {
    return { puzzle, goal, error };
  }
}

function Readings({ readings, onChoose }: { readings: Reading[]; onChoose: (reading: Reading) => void }) {
  const list = useRef<HTMLDivElement>(null);
  // They take the place of the button that had the focus, and may lie below the fold.
  useLayoutEffect(() => list.current?.querySelector("button")?.focus(), []);
  return (
    <>
      <p role="alert">{t("editor.paste.doubt")}</p>
      <div ref={list} class="readings">
        {readings.map((reading) => {
          const { columns, rows } = parseLayout(reading.position);
          return (
            <button key={reading.position} type="button" class="button" onClick={() => onChoose(reading)}>
              <Thumbnail {...reading} />
              {columns}×{rows}
              <span class="visually-hidden">{reading.position}</span>
            </button>
          );
        })}
      </div>
    </>
  );
}

interface Props {
  pasted: Pasted;
  /** Undefined closes the dialog. */
  onChange: (pasted?: Pasted) => void;
}

export function PasteDialog({ pasted, onChange }: Props) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [hasGoal] = useState(Boolean(pasted.goal));
  useLayoutEffect(() => field.current?.focus(), []);
  const edit = (next?: Pasted) => {
    writeStored("paste", next ? JSON.stringify({ puzzle: next.puzzle, goal: next.goal }) : "");
    onChange(next);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    void loadText(pasted).then(edit);
  };
  const box = (part: "puzzle" | "goal") => (
    <textarea
      ref={part === "puzzle" ? field : undefined}
      class="field"
      rows={5}
      aria-label={t(`editor.paste.${part}`)}
      autocapitalize="off"
      spellcheck={false}
      value={pasted[part] ?? ""}
      onInput={(event) =>
        edit({ puzzle: pasted.puzzle, goal: pasted.goal, [part]: event.currentTarget.value })
      }
    />
  );
  const choose = (reading: Reading) => {
    change(reading);
    edit();
  };
  return (
    <Dialog title={t("editor.paste.title")} onClose={() => onChange()}>
      <form class="stack paste" onSubmit={submit}>
        <p class="soft">{t("editor.paste.about")}</p>
        {box("puzzle")}
        <details open={hasGoal}>
          <summary>{t("editor.paste.goal")}</summary>
          {box("goal")}
        </details>
        {pasted.error ? <ErrorNotice error={pasted.error} /> : <SharedGame text={pasted.puzzle} />}
        {pasted.readings ? (
          <Readings readings={pasted.readings} onChoose={choose} />
        ) : (
          <Button submit primary disabled={!pasted.puzzle.trim()}>
            {t("editor.paste.read")}
          </Button>
        )}
      </form>
    </Dialog>
  );
}
