import { language } from "../../i18n";

/** A count in the reader's language. One that a number cannot hold exactly is rounded, as 1.23E45. */
export function formatCount(count: number): string {
  return count.toLocaleString(language.value, Number.isSafeInteger(count) ? {} : { notation: "scientific" });
}
