import { call } from "../../api/client";
import type { View } from "../../api/types";
import { useAnswer } from "../../api/useCall";
import { parseLayout } from "../../board/layout";
import type { Draft } from "./draft";

async function fetchView({ position, goal }: Draft, signal: AbortSignal) {
  return { goal, view: await call("puzzle.view", { position, goal }, signal) };
}

/** Go's view of a draft. Until it comes, the last view with the same goal serves, so that input never waits. */
export function useDraftView({ position, goal }: Draft): View {
  const numbered = parseLayout(goal).kind === "tiles";
  const { data } = useAnswer({ position, goal }, fetchView);
  return data?.goal === goal ? data.view : { numbered, exit: null, pieces: [], marks_goal: false };
}
