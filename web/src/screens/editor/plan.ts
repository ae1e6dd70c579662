import { call } from "../../api/client";
import type { Message, SolveRequest, SolveResponse } from "../../api/types";
import type { Roles } from "../../board/names";
import { recall, recallJSON, remember } from "../../state/remembered";

/** As many pushes of tiles as a glance takes in. A block's move is a step by itself. */
const PUSHES_IN_A_STEP = 4;

export interface Plan {
  request: SolveRequest;
  answer: SolveResponse;
  roles: Roles;
}

export interface Step {
  moves: string[];
  /** How many moves come before them. */
  from: number;
  reason?: Message;
}

export function stepsOf({
  kind,
  solution,
  stages,
}: Pick<SolveResponse, "kind" | "solution" | "stages">): Step[] {
  const steps: Step[] = [];
  let from = 0;
  for (const part of stages ?? [{ solution, message: undefined }]) {
    const moves = [...(part.solution?.match(kind === "tiles" ? /[UDLR]\d*/g : /\S+/g) ?? [])];
    for (let left = Math.ceil(moves.length / (kind === "tiles" ? PUSHES_IN_A_STEP : 1)); left > 0; left--) {
      const taken = moves.splice(0, Math.ceil(moves.length / left));
      steps.push({ moves: taken, from, reason: part.message });
      from += taken.length;
    }
  }
  return steps;
}

/**
 * A toy that is half-way through one solution is no use with another, and a search that is cut short
 * may find another. So a reload, or a phone that slept, comes back to the same plan and step.
 */
export async function planFor(request: SolveRequest, signal: AbortSignal): Promise<Plan> {
  const known = recallJSON<Plan>("guide.plan");
  if (known && JSON.stringify(known.request) === JSON.stringify(request)) return known;
  const [answer, { readings }] = await Promise.all([
    call("solve", request, signal),
    call("puzzle.read", { puzzle: request.puzzle, goal: request.goal }, signal),
  ]);
  signal.throwIfAborted();
  const plan = { request, answer, roles: readings[0]?.roles ?? {} };
  remember("guide.plan", answer.solution === null ? "" : JSON.stringify(plan));
  keepPlace(0);
  return plan;
}

export const keptPlace = () => Number(recall("guide.step")) || 0;
export const keepPlace = (step: number) => remember("guide.step", String(step));
