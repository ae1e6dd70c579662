export type Empty = Record<string, never>;
export type Kind = "blocks" | "tiles";
export type Metric = "moves" | "slides" | "steps";
export type Language = "en" | "zh-Hans" | "zh-Hant";
export type Names = Record<Language, string>;

/** A text of the catalogues. An argument may itself be a Message. */
export interface Message {
  id: string;
  args?: Record<string, string | number | Message>;
}

/** The body of every answer but 200. A 4xx will fail again; a 5xx is worth a retry. */
export interface Failure {
  error: Message & { /** In English. */ message: string };
}
