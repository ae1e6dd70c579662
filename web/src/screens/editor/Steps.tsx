import { signal, useSignal } from "@preact/signals";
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
import { keepPlace, keptPlace, type Plan, stepsOf } from "./plan";

/** More moves than these are jumped over, not played. */
const MOST_PLAYED = 4;

interface Props {
  plan: Plan;
  back: string;
  method: string;
  /** Asks for another way on, from where the toy now stands. */
  onMethod: (method: string, position: string) => void;
  /** Another plan is on its way. */
  stale: boolean;
}

function unfold({ answer }: Plan) {
  const steps = stepsOf(answer);
  const positions = [answer.position];
  for (const move of steps.flatMap(({ moves }) => moves)) {
    positions.push(playMoves(positions.at(-1) ?? "", [move]) ?? answer.position);
  }
  return { steps, positions };
}

/** A solution, one step at a time. The board stands as the toy should before the step. */
export function Steps({ plan, back, method, onMethod, stale }: Props) {
  const { answer, roles } = plan;
  const { steps, positions } = useMemo(() => unfold(plan), [plan]);
  const at = useMemo(() => signal(Math.min(keptPlace(), steps.length)), [steps]);
  const step = steps[at.value];
  const target = step?.from ?? positions.length - 1;
  const played = useMemo(() => signal(target), [steps]);
  const position = useSignal(positions[target] ?? answer.position);

  const go = (index: number) => {
    at.value = Math.max(0, Math.min(index, steps.length));
    keepPlace(at.value);
  };
  const [previous, next] = [() => go(at.value - 1), () => go(at.value + 1)];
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

  const layout = parseLayout(positions[target] ?? answer.position);
  const move = gap === 0 && !stale ? step?.moves[0] : undefined;
  const pieces = move ? [readMove(layout, move)?.piece.id ?? ""] : [];
  const length = t(answer.optimal ? "guide.length.shortest" : "guide.length", { Count: answer.length ?? 0 });
  const progress = step ? t("guide.progress", { Step: at.value + 1, Steps: steps.length }) : t("guide.end");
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
            value={method}
            onChange={(other) => onMethod(other, positions[step?.from ?? 0] ?? answer.position)}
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
        {stale ? (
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
          value={at.value}
          aria-label={t("guide.scrubber")}
          aria-valuetext={progress}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <Button disabled={at.value === 0} onClick={previous}>
          {t("guide.previous")}
        </Button>
        <Button primary disabled={!step || stale} onClick={next}>
          {t("guide.next")}
        </Button>
      </div>
    </StageFrame>
  );
}
