import { useRef } from "preact/hooks";
import { call } from "../../api/client";
import type { DraftResponse, View } from "../../api/types";
import { useAnswer } from "../../api/useCall";
import { parseLayout } from "../../board/layout";
import type { Draft } from "./draft";

/** Drafts that agree in this look alike enough for one's view to stand in for the other's. */
function likeness(goal: string): string {
  const { kind, columns, rows } = parseLayout(goal);
  return kind === "tiles" ? goal : `${columns}x${rows}`;
}

async function fetchView({ position, goal }: Draft, signal: AbortSignal) {
  return { like: likeness(goal), view: await call("puzzle.view", { position, goal }, signal) };
}

/**
 * Go's view of a draft, and what Go finds wrong with it. Until they come, the last view of a like
 * draft serves, so that input never waits.
 */
export function useDraftView({ position, goal }: Draft) {
  const { data, error, stale, reload } = useAnswer({ position, goal }, fetchView);
  const last = useRef<{ like: string; view: DraftResponse }>(undefined);
  last.current = data ?? last.current;
  const numbered = parseLayout(goal).kind === "tiles";
  const view: View =
    last.current?.like === likeness(goal)
      ? last.current.view
      : { numbered, exit: null, pieces: [], marks_goal: false };
  return {
    view,
    fault: stale ? undefined : data?.view.fault,
    error: stale ? undefined : error,
    stale,
    reload,
  };
}
