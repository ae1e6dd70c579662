import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Board } from "../../board/Board";
import { parseLayout } from "../../board/layout";
import { slideMs } from "../../board/motion";
import { playMoves, readMove } from "../../board/moves";
import { useKeys } from "../../board/useKeys";
import { t } from "../../i18n";
import { StageFrame } from "../../play/Stage";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Header } from "../../ui/Header";
import { Instruction } from "./Instruction";
import { joinSteps, type Part, type Plan, partAt } from "./plan";
import { usePlan } from "./usePlan";

/** More moves than these are jumped over, not played. */
const MOST_PLAYED = 4;

function unfold({ parts }: Plan) {
  const [steps, { answer }] = [joinSteps(parts), parts[0]];
  const positions = [answer.position];
  for (const move of steps.flatMap(({ moves }) => moves)) {
    positions.push(playMoves(positions.at(-1) ?? "", [move]) ?? answer.position);
  }
  return { steps, positions };
}

function lengthOf({ start, answer }: Part): string {
  const Length = t(answer.optimal ? "guide.length.shortest" : "guide.length", { Count: answer.length ?? 0 });
  return start === 0 ? Length : t("guide.length.from", { Step: start + 1, Length });
}

/** A solution, one step at a time. The board stands as the toy should before the step. */
export function Steps({ opened, back }: { opened: Plan; back: string }) {
  const { plan, update, sought, seek } = usePlan(opened);
  const { parts, roles } = plan.value;
  const { answer } = parts[0];
  const { steps, positions } = useMemo(() => unfold(plan.value), [parts]);
  const at = Math.min(plan.value.step, steps.length);
  const step = steps[at];
  const target = step?.from ?? positions.length - 1;
  const played = useSignal(target);
  const position = useSignal(positions[target] ?? answer.position);

  // The toy must stay where it is while another way on from there is sought.
  const go = (index: number) =>
    sought || update({ ...plan.value, step: Math.max(0, Math.min(index, steps.length)) });
  const [previous, next] = [() => go(plan.value.step - 1), () => go(plan.value.step + 1)];
  useKeys({ left: previous, up: previous, undo: previous, right: next, down: next, select: next });

  const [gap, pause] = [target - played.value, slideMs() * 1.6];
  useLayoutEffect(() => {
    const now = pause === 0 || Math.abs(gap) > MOST_PLAYED ? target : played.value + Math.sign(gap);
    position.value = positions[now] ?? answer.position;
    const timer = setTimeout(
      () => {
        played.value = now;
      },
      now === target ? 0 : pause,
    );
    return () => clearTimeout(timer);
  }, [positions, target, played.value]);

  const toy = positions[target] ?? answer.position;
  const layout = parseLayout(toy);
  const { method } = partAt(plan.value, at);
  const move = gap === 0 && !sought ? step?.moves[0] : undefined;
  const pieces = move ? [readMove(layout, move)?.piece.id ?? ""] : [];
  // A method that was chosen at the end has no moves to count.
  const length = lengthOf(partAt(plan.value, Math.min(at, steps.length - 1)));
  const progress = step ? t("guide.progress", { Step: at + 1, Steps: steps.length }) : t("guide.end");
  return (
    <StageFrame shape={answer.position} own={{ class: "guide", label: t("guide.title") }}>
      <Header title={t("guide.title")} subtitle={length} back={back}>
        <b class="guide-progress">{progress}</b>
      </Header>
      <div class="editor-formats">
        {layout.kind === "tiles" && (
          <Choice
            label={t("guide.method")}
            hideLabel
            options={["human", "shortest"]}
            name={(option) => t(`guide.method.${option}`)}
            value={sought ?? method}
            onChange={(other) => seek(other === method ? undefined : { method: other, position: toy })}
          />
        )}
      </div>
      <div class="stage-board">
        <Board
          {...{ position, roles }}
          goal={answer.goal}
          marks={{ move, pieces }}
          won={!step && gap === 0}
        />
      </div>
      <div class="stage-message" role="status">
        {sought ? (
          <p class="instruction">{t("play.thinking")}</p>
        ) : (
          <Instruction
            step={step}
            before={positions.slice(target, target + (step?.moves.length ?? 0))}
            roles={roles}
          />
        )}
      </div>
      <div class="stage-controls guide-buttons">
        <input
          type="range"
          max={steps.length}
          value={at}
          disabled={Boolean(sought)}
          aria-label={t("guide.scrubber")}
          aria-valuetext={progress}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <Button disabled={at === 0 || Boolean(sought)} onClick={previous}>
          {t("guide.previous")}
        </Button>
        <Button primary disabled={!step || Boolean(sought)} onClick={next}>
          {t("guide.next")}
        </Button>
      </div>
    </StageFrame>
  );
}
