import { useEffect, useRef } from "preact/hooks";
import type { OpenedLesson } from "../../api/types";
import { parseLayout } from "../../board/layout";
import { t } from "../../i18n";
import { playLink } from "../../links";
import { PlaybackButtons } from "../../play/PlaybackButtons";
import { navigate } from "../../router";
import { Button } from "../../ui/Button";
import { CLAIM } from "./attempt";
import { COURSE_LINK, lessonLink, practiceLink } from "./links";
import type { Sitting } from "./sitting";

interface Props {
  sitting: Sitting;
  /** The whole board is solved, and not only the lesson's part of it. */
  solved: boolean;
  guarded: boolean;
}

/** Where a board leads once its aim is reached. */
export function wayOn({ lesson, example, examples, next }: OpenedLesson): { link: string; words: string } {
  if (example !== null && example < examples)
    return { link: lessonLink({ lesson, example: example + 1 }), words: t("learn.next-board") };
  if (next) return { link: lessonLink({ lesson: next }), words: t("learn.next") };
  return { link: COURSE_LINK, words: t("learn.all") };
}

function realGameLink(goal: string): string {
  const { kind, columns, rows } = parseLayout(goal);
  return kind === "tiles" ? playLink({ size: `${columns}x${rows}` }) : "#/levels";
}

function Tool({ sitting }: { sitting: Sitting }) {
  const disabled = !sitting.open.value;
  if (sitting.opened.tool === "claim") {
    return (
      <Button disabled={disabled} onClick={() => sitting.move(CLAIM)}>
        {t("learn.claim")}
      </Button>
    );
  }
  return (
    <Button disabled={disabled} onClick={() => sitting.toggleSwap()}>
      {t(sitting.lifted.value ? "learn.swap.cancel" : "learn.swap")}
    </Button>
  );
}

function Row({ sitting, solved }: Props) {
  const { attempt, demonstrator, opened } = sitting;
  const practise = () => navigate(practiceLink(opened.lesson));
  const unmoved = attempt.turns.value.length === 0;
  switch (sitting.phase.value) {
    case "showing":
      return (
        <>
          <Button onClick={() => sitting.takeOver()}>{t("learn.take-over")}</Button>
          <PlaybackButtons playback={demonstrator.playback} />
        </>
      );
    case "watched":
      return (
        <>
          <Button onClick={() => sitting.show()}>{t("learn.again")}</Button>
          <Button primary onClick={() => demonstrator.leave()}>
            {t("learn.your-turn")}
          </Button>
        </>
      );
    case "passed":
      return (
        <>
          <Button onClick={() => sitting.show()}>{t("learn.show")}</Button>
          <Button onClick={practise}>{t("learn.more")}</Button>
          {solved && <Button href={realGameLink(opened.goal)}>{t("learn.play")}</Button>}
          <Button primary href={wayOn(opened).link}>
            {wayOn(opened).words}
          </Button>
        </>
      );
    case "playing":
      return (
        <>
          <Button disabled={unmoved} onClick={() => sitting.undo()}>
            {t("play.undo")}
          </Button>
          <Button disabled={unmoved} onClick={() => sitting.rewind(0)}>
            {t("play.restart")}
          </Button>
          <Button onClick={practise}>{t("learn.fresh")}</Button>
          <Button primary onClick={() => sitting.show()}>
            {t("learn.show")}
          </Button>
        </>
      );
  }
}

export function LessonControls(props: Props) {
  const { sitting, guarded } = props;
  const [phase, open] = [sitting.phase.value, sitting.open.value];
  const row = useRef<HTMLDivElement>(null);
  // The button that had the focus goes with its phase, and a closed board has no use for it.
  useEffect(() => {
    const lost = phase === "showing" && document.activeElement === document.body;
    if (lost || (!open && !guarded)) row.current?.querySelector<HTMLElement>(".primary")?.focus();
  }, [phase, open, guarded]);
  return (
    <div class="button-rows foldable">
      {sitting.opened.tool && (
        <div class="buttons lesson-tool">
          <Tool sitting={sitting} />
        </div>
      )}
      <div class="buttons" ref={row} key={phase}>
        <Row {...props} />
      </div>
    </div>
  );
}
