import type { OpenedLesson } from "../../api/types";
import { parseLayout, pointAt } from "../../board/layout";
import type { Marks } from "../../board/Marks";
import { pieceName } from "../../board/names";
import { say, t } from "../../i18n";
import { ErrorNotice } from "../../ui/Notice";
import type { LessonState } from "./lessonState";

/** What the coach's sentence points at. */
export function marksOf({ attempt, demo, swapping }: LessonState): Marks {
  const { pieces, targets, finished } = attempt.advice.value;
  const frame = demo.frame.value;
  if (swapping.value) return { pieces: swapping.value };
  if (!frame) return attempt.error.value ? {} : { pieces, targets, ticked: finished };
  // An arrow's landing is dashed too, so it shows only where no cell is marked.
  const { step, move } = frame;
  return {
    pieces: step.pieces,
    targets: step.targets,
    move: step.targets ? undefined : move,
    ticked: finished,
  };
}

function sentenceOf({ attempt, demo, swapping, phase, opened }: LessonState): string {
  const frame = demo.frame.value;
  if (frame) return say(frame.step.text);
  if (phase.value === "watched" && opened.tool !== "claim") return t("learn.watched");
  if (!swapping.value) return say(attempt.advice.value.text);
  const [first] = swapping.value;
  return first ? t("learn.swap.second", { Tile: first }) : t("learn.swap.first");
}

function sayTargets({ start, view }: OpenedLesson, { targets = [] }: Marks): string {
  const sentences = targets.map(({ cell, label }) => {
    const { x, y } = pointAt(parseLayout(start), cell);
    const Name = label ? pieceName(view, label) : t("learn.blank");
    return t("learn.target", { Name, Row: y + 1, Column: x + 1 });
  });
  return sentences.join(" ");
}

/** What to do next, under the board. */
export function Coach({ state }: { state: LessonState }) {
  const { attempt, opened } = state;
  const error = attempt.error.value ?? state.demo.error.value;
  if (error) {
    return (
      <div class="lesson-coach" data-tool={opened.tool}>
        <ErrorNotice error={error} onRetry={() => state.retry()} />
      </div>
    );
  }
  return (
    <div class="lesson-coach" data-phase={state.phase.value} data-tool={opened.tool}>
      <p role="status" aria-busy={attempt.awaitingAdvice.value}>
        {sentenceOf(state)}
        <span class="visually-hidden"> {sayTargets(opened, marksOf(state))}</span>
      </p>
    </div>
  );
}
