import { useEffect, useState } from "preact/hooks";
import type { OpenedLesson } from "../../api/types";
import { Board } from "../../board/Board";
import { parseLayout, reachesGoal } from "../../board/layout";
import { useKeys } from "../../board/useKeys";
import { t } from "../../i18n";
import { settingsLink } from "../../links";
import { Stage } from "../../play/Stage";
import { useGuard } from "../../play/useGuard";
import { navigate } from "../../router";
import { Button } from "../../ui/Button";
import { Header } from "../../ui/Header";
import { Icon } from "../../ui/Icon";
import { Coach, marksOf } from "./Coach";
import { Idea } from "./Idea";
import { LessonControls, wayOn } from "./LessonControls";
import { COURSE_LINK, practiceLink } from "./links";
import { Sitting } from "./sitting";
import "./lesson.css";

function placeOf({ number, lessons, example, examples }: OpenedLesson): string {
  const lesson = t("learn.number", { Number: number, Total: lessons });
  if (example === null) return `${lesson} · ${t("learn.practice")}`;
  return examples > 1 ? `${lesson} · ${t("learn.example", { Number: example, Total: examples })}` : lesson;
}

export function LessonView({ opened }: { opened: OpenedLesson }) {
  const [sitting] = useState(() => new Sitting(opened));
  const { attempt, demonstrator } = sitting;
  const phase = sitting.phase.value;
  const open = sitting.open.value;
  const guarded = useGuard(phase === "passed" && !open);
  useEffect(() => () => demonstrator.stop(), [demonstrator]);

  const { playback } = demonstrator;
  useKeys({
    undo: () => sitting.undo(),
    restart: () => sitting.rewind(0),
    hint: () => (phase === "showing" ? playback.step() : sitting.show()),
    pause: () => playback.toggle(),
    next: ({ repeat }) =>
      repeat || guarded || navigate(phase === "passed" ? wayOn(opened).link : practiceLink(opened.lesson)),
  });

  const header = (
    <Header title={t(`learn.${opened.lesson}.title`)} subtitle={placeOf(opened)} back={COURSE_LINK}>
      {phase === "passed" ? (
        <span class="lesson-passed" role="img" aria-label={t("learn.reached.title")}>
          <Icon name="check" />
        </span>
      ) : (
        <Button icon="settings" label={t("play.settings")} href={settingsLink()} />
      )}
    </Header>
  );
  const solved = !open && reachesGoal(parseLayout(attempt.position.value), parseLayout(opened.goal));
  const board = (
    <Board
      position={attempt.position}
      goal={opened.goal}
      view={opened.view}
      onMove={open ? sitting.move : undefined}
      onPick={sitting.lifted.value ? sitting.pick : undefined}
      marks={marksOf(sitting)}
      won={solved}
    />
  );
  return (
    <Stage
      {...{ header, board, guarded }}
      shape={opened.start}
      figures={<Idea sitting={sitting} />}
      message={<Coach sitting={sitting} />}
      controls={<LessonControls {...{ sitting, solved, guarded }} />}
    />
  );
}
