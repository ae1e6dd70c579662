import { type Layout, parseLayout, pointAt } from "../../board/layout";
import type { Marks } from "../../board/Marks";
import { pieceName } from "../../board/names";
import { say, t } from "../../i18n";
import { ErrorNotice } from "../../ui/Notice";
import type { Sitting } from "./sitting";

/** What the coach's sentence points at. */
export function marksOf({ attempt, demonstrator, lifted }: Sitting): Marks {
  const { pieces, targets, finished } = attempt.advice.value;
  const frame = demonstrator.frame.value;
  if (lifted.value) return { pieces: lifted.value };
  if (!frame) return attempt.trouble.value ? {} : { pieces, targets, ticked: finished };
  // An arrow's landing is dashed too, so it shows only where no cell is marked.
  const { step, move } = frame;
  return {
    pieces: step.pieces,
    targets: step.targets,
    move: step.targets ? undefined : move,
    ticked: finished,
  };
}

function sentenceOf({ attempt, demonstrator, lifted, phase, opened }: Sitting): string {
  const frame = demonstrator.frame.value;
  if (frame) return say(frame.step.text);
  if (phase.value === "watched" && opened.tool !== "claim") return t("learn.watched");
  if (!lifted.value) return say(attempt.advice.value.text);
  const [first] = lifted.value;
  return first ? t("learn.swap.second", { Tile: first }) : t("learn.swap.first");
}

function sayTargets(layout: Layout, { targets = [] }: Marks): string {
  const sentences = targets.map(({ cell, label }) => {
    const { x, y } = pointAt(layout, cell);
    const Name = label ? pieceName(layout, label) : t("learn.blank");
    return t("learn.target", { Name, Row: y + 1, Column: x + 1 });
  });
  return sentences.join(" ");
}

/** What to do next, under the board. */
export function Coach({ sitting }: { sitting: Sitting }) {
  const { attempt, opened } = sitting;
  const trouble = attempt.trouble.value ?? sitting.demonstrator.trouble.value;
  if (trouble) {
    return (
      <div class="lesson-coach" data-tool={opened.tool}>
        <ErrorNotice error={trouble} onRetry={() => sitting.retry()} />
      </div>
    );
  }
  return (
    <div class="lesson-coach" data-phase={sitting.phase.value} data-tool={opened.tool}>
      <p role="status" aria-busy={attempt.behind.value}>
        {sentenceOf(sitting)}
        <span class="visually-hidden"> {sayTargets(parseLayout(opened.start), marksOf(sitting))}</span>
      </p>
    </div>
  );
}
