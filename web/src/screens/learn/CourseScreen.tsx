import type { Course, LessonEntry } from "../../api/types";
import { useCall } from "../../api/useCall";
import { Thumbnail } from "../../board/Thumbnail";
import { t } from "../../i18n";
import { playLink } from "../../links";
import { player } from "../../state/session";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { ErrorNotice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { lessonLink } from "./links";
import "./course.css";

function LessonLink({ entry, course }: { entry: LessonEntry; course: Course }) {
  const { lesson, start, view, aim, done } = entry;
  return (
    <a
      class="link-card lesson"
      href={lessonLink({ lesson })}
      aria-current={lesson === course.next ? "step" : undefined}
    >
      <Thumbnail position={start} view={view} only={aim} />
      <span>
        <strong class="brush">{t(`learn.${lesson}.title`)}</strong>
        <small class="soft">{t(`learn.${lesson}.gist`)}</small>
      </span>
      {done ? (
        <span class="badge lesson-number done" role="img" aria-label={t("learn.done")}>
          <Icon name="check" />
        </span>
      ) : (
        <span class="badge lesson-number">{course.lessons.indexOf(entry) + 1}</span>
      )}
    </a>
  );
}

function Group({ name, course }: { name: string; course: Course }) {
  return (
    <section class="shelf" aria-label={t(`learn.group.${name}.title`)}>
      <h2 class="brush">{t(`learn.group.${name}.title`)}</h2>
      <p class="soft">{t(`learn.group.${name}`)}</p>
      <ol>
        {course.lessons
          .filter(({ group }) => group === name)
          .map((entry) => (
            <li key={entry.lesson}>
              <LessonLink entry={entry} course={course} />
            </li>
          ))}
      </ol>
    </section>
  );
}

function NextLesson({ course: { lessons, next } }: { course: Course }) {
  const begun = lessons.some(({ done }) => done);
  return (
    <div class="next-lesson">
      <div class="course-progress" aria-hidden="true">
        {lessons.map(({ lesson, done }) => (
          <i key={lesson} class={done ? "done" : undefined} />
        ))}
      </div>
      <Button primary icon="play" href={next ? lessonLink({ lesson: next }) : playLink({ size: "4x4" })}>
        {next
          ? t(begun ? "learn.up-next" : "learn.begin", { Name: t(`learn.${next}.title`) })
          : t("learn.graduate")}
      </Button>
    </div>
  );
}

export function CourseScreen() {
  const { data: course, error, reload } = useCall("lessons", { player: player.value.id });
  const lessons = course?.lessons ?? [];
  const progress = t("learn.progress", {
    Done: lessons.filter(({ done }) => done).length,
    Total: lessons.length,
  });
  return (
    <Page title={t("learn.title")} subtitle={course ? progress : "\u00a0"}>
      <ErrorNotice error={error} onRetry={reload} />
      {course && (
        <>
          <NextLesson course={course} />
          {[...new Set(lessons.map(({ group }) => group))].map((name) => (
            <Group key={name} name={name} course={course} />
          ))}
        </>
      )}
    </Page>
  );
}
