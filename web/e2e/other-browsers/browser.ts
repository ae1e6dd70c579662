import type { Spot } from "../support/board.ts";

/** The little that the tour needs of a browser, since Playwright drives only its own builds of these two. */
export interface Browser {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs a function in the page, and waits for its result. */
  evaluate<Result>(script: (argument: string) => Result, argument?: string): Promise<Awaited<Result>>;
  /** Presses the mouse at the first pixel, and lets go at the last. */
  drag(from: Spot, to: Spot): Promise<unknown>;
  close(): Promise<unknown>;
}
