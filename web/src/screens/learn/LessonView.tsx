import { useEffect, useState } from "preact/hooks";
import type { OpenedLesson } from "../../api/types";
import { Board } from "../../board/Board";
import { parseLayout, reachesGoal } from "../../board/layout";
import { useKeys } from "../../board/useKeys";
import { t } from "../../i18n";
import { settingsLink } from "../../links";
import { Stage } from "../../play/Stage";
import { useJustWon } from "../../play/useJustWon";
import { navigate } from "../../router";
import { Button } from "../../ui/Button";
import { Header } from "../../ui/Header";
import { Icon } from "../../ui/Icon";
import { Coach, marksOf } from "./Coach";
import { Idea } from "./Idea";
import { LessonControls, nextLink } from "./LessonControls";
import { LessonState } from "./lessonState";
import { COURSE_LINK, practiceLink } from "./links";
import "./lesson.css";

function subtitleOf({ number, lessons, example, examples }: OpenedLesson): string {
  const lesson = t("learn.number", { Number: number, Total: lessons });
  if (example === null) return `${lesson} · ${t("learn.practice")}`;
  return examples > 1 ? `${lesson} · ${t("learn.example", { Number: example, Total: examples })}` : lesson;
}

export function LessonView({ opened }: { opened: OpenedLesson }) {
  const [state] = useState(() => new LessonState(opened));
  const { attempt, demo } = state;
  const phase = state.phase.value;
  const playable = state.playable.value;
  const guarded = useJustWon(phase === "passed" && !playable);
  useEffect(() => () => demo.stop(), [demo]);

  const { playback } = demo;
  useKeys({
    undo: () => state.undo(),
    restart: () => state.rewind(0),
    hint: () => (phase === "showing" ? playback.step() : state.show()),
    pause: () => playback.toggle(),
    next: ({ repeat }) => {
      if (repeat || guarded) return;
      navigate(phase === "passed" ? nextLink(opened).link : practiceLink(opened.lesson));
    },
  });

  const header = (
    <Header title={t(`learn.${opened.lesson}.title`)} subtitle={subtitleOf(opened)} back={COURSE_LINK}>
      {phase === "passed" ? (
        <span class="badge done lesson-passed" role="img" aria-label={t("learn.reached.title")}>
          <Icon name="check" />
        </span>
      ) : (
        <Button icon="settings" label={t("play.settings")} href={settingsLink()} />
      )}
    </Header>
  );
  const solved = !playable && reachesGoal(parseLayout(attempt.position.value), parseLayout(opened.goal));
  const board = (
    <Board
      position={attempt.position}
      goal={opened.goal}
      view={opened.view}
      onMove={playable ? state.move : undefined}
      onPick={state.swapping.value ? state.pick : undefined}
      marks={marksOf(state)}
      won={solved}
    />
  );
  return (
    <Stage
      {...{ header, board, guarded }}
      shape={opened.start}
      figures={<Idea state={state} />}
      message={<Coach state={state} />}
      controls={<LessonControls {...{ state, solved, guarded }} />}
    />
  );
}
