import type { Language } from "../api/types";

/** The first of the wanted language tags that the game speaks, or else English. */
export function matchLanguage(wanted: readonly string[]): Language {
  for (const tag of wanted) {
    if (/^en\b/i.test(tag)) return "en";
    if (/^(zh|yue)\b/i.test(tag)) {
      return /^yue|-(hant|tw|hk|mo)\b/i.test(tag) && !/-hans\b/i.test(tag) ? "zh-Hant" : "zh-Hans";
    }
  }
  return "en";
}
