import { language } from "./index";

/** Shown in place of a number that is missing. */
export const NOTHING = "–";

/** A time as 4:12 or 1:04:12; when precise, with hundredths, as 12.48 or 4:12.48. */
export function formatTime(ms: number, precise = false): string {
  const pad = (n: number) => String(Math.floor(n)).padStart(2, "0");
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const fraction = precise ? `.${pad((ms % 1000) / 10)}` : "";
  if (precise && minutes === 0) return `${seconds}${fraction}`;
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`;
  return `${head}:${pad(seconds % 60)}${fraction}`;
}

/** A day in the reader's language, or in figures when it lies in another year. */
export function formatDate(date: string): string {
  const day = new Date(date);
  if (day.getFullYear() === new Date().getFullYear()) {
    return day.toLocaleDateString(language.value, { month: "short", day: "numeric" });
  }
  // Swedish writes 2021-03-04, which is short and which no reader can take the wrong way round.
  return day.toLocaleDateString("sv");
}

/** Parts of a date such as 2026-12-25, in the reader's language. */
export function spellDate(date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(`${date}T12:00`).toLocaleDateString(language.value, parts);
}

export const IN_FULL: Intl.DateTimeFormatOptions = { weekday: "long", month: "long", day: "numeric" };
