// What the page and its worker say to each other. Requests and responses travel as JSON text.

export type ToWorker = { id: number; operation: string; request: string } | { id: number; cancel: true };

/** Why records are kept in memory only. */
export type Unsaved = "unavailable" | "newer" | "full";

export type FromWorker =
  | { id: number; response: string }
  | { id: number; failure: string; retry: boolean }
  | { unsaved: Unsaved }
  | { stopped: string };
