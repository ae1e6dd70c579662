import type { LessonRequest } from "../../api/types";
import { href, type Route } from "../../router";

const SEEDS = 1_000_000;

export const COURSE_LINK = href("learn");

export function lessonLink({ lesson, example, seed }: LessonRequest): string {
  return href(`learn/${lesson}`, { example: example?.toString(), seed: seed?.toString() });
}

/** The seed is in the link, so that a reload or a classmate gets the same board. */
export function practiceLink(lesson: string): string {
  return lessonLink({ lesson, seed: Math.floor(Math.random() * SEEDS) });
}

export function requestOf({ rest, query }: Route): LessonRequest {
  const number = (name: string) =>
    /^\d{1,15}$/.test(query.get(name) ?? "") ? Number(query.get(name)) : undefined;
  return { lesson: rest, example: number("example"), seed: number("seed") };
}
