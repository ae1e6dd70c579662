import type { Kind, Metric } from "./common";
import type { Replay } from "./scores";

export interface ReviewOperations {
  review: { request: ReviewRequest; response: ReviewResponse };
  "link.make": { request: ShareRequest; response: Shared };
  "link.open": { request: LinkRequest; response: Replay };
}

/** Either the id of a `result`, or a `puzzle` with its `moves`, which a link may bring itself. */
export interface PlayedRequest {
  result?: string;
  puzzle?: string;
  goal?: string;
  size?: string;
  kind?: Kind;
  moves?: string;
}

export interface ReviewRequest extends PlayedRequest {
  metric?: Metric;
  time_ms?: number;
  memory_bytes?: number;
}

export interface ReviewResponse {
  kind: Kind;
  position: string;
  goal: string;
  metric: Metric;
  solvable: boolean | null;
  solved: boolean;
  length: number;
  par: number | null;
  /** The moves still needed at the start and after each move; none without a par. */
  distances: number[];
  exact: boolean;
  /** The worst first. */
  stretches: Stretch[];
  rows: RowSplit[];
}

export interface Stretch {
  /** The moves made before it, and by its end. */
  from: number;
  to: number;
  lost: number;
  /** Where it began. */
  position: string;
  /** How the shortest solution from there begins. */
  better: string[];
}

export interface RowSplit {
  row: number;
  /** The moves made by the time that the row was right for good. */
  to: number;
  length: number;
  time_ms: number | null;
}

export interface ShareRequest extends PlayedRequest {
  /** The page's address, for where no public one is configured. Its query is dropped. */
  page?: string;
}

export interface Shared {
  link: string;
  public: boolean;
}

export interface LinkRequest {
  link: string;
}
