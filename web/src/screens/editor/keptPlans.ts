import { call } from "../../api/client";
import type { SolveRequest, SolveResponse } from "../../api/types";
import type { Roles } from "../../board/names";
import { recall, recallJSON, remember, tolerant } from "../../state/remembered";
import { joinSteps, type Plan } from "./plan";

const MOST_PLANS = 8;

interface Solved {
  request: SolveRequest;
  answer: SolveResponse;
  roles: Roles;
}

function newPlan({ request, answer, roles }: Solved, step = 0): Plan {
  return { request, roles, parts: [{ start: 0, method: request.method ?? "", answer }], step };
}

/** The latest first. Earlier versions kept one solution, and its step beside it. */
function keptPlans(): Plan[] {
  const plans = recallJSON<Plan[]>("guide.plans");
  if (Array.isArray(plans)) return plans;
  const only = recallJSON<Solved>("guide.plan");
  return tolerant(() => only && [newPlan(only, Number(recall("guide.step")) || 0)]) ?? [];
}

const isFor = (request: SolveRequest) => (plan: Plan) =>
  JSON.stringify(plan.request) === JSON.stringify(request);

export function keepPlan(plan: Plan): void {
  const others = keptPlans().filter((other) => !isFor(plan.request)(other));
  remember("guide.plans", JSON.stringify([plan, ...others].slice(0, MOST_PLANS)));
}

/** Whoever asks again for a solution that they followed to its end wants it from the start. */
export function rewindIfFinished(request: SolveRequest): void {
  const plan = keptPlans().find(isFor(request));
  if (plan && plan.step >= joinSteps(plan.parts).length) keepPlan({ ...plan, step: 0 });
}

/**
 * A toy that is half-way through one solution is no use with another, and a search that is cut short
 * may find another. So a board comes back to the same plan and step, however it was left.
 */
export async function planFor(request: SolveRequest, signal: AbortSignal): Promise<Plan> {
  const known = keptPlans().find(isFor(request));
  if (known) return known;
  const [answer, { readings }] = await Promise.all([
    call("solve", request, signal),
    call("puzzle.read", { puzzle: request.puzzle, goal: request.goal }, signal),
  ]);
  signal.throwIfAborted();
  const plan = newPlan({ request, answer, roles: readings[0]?.roles ?? {} });
  if (answer.solution !== null) keepPlan(plan);
  return plan;
}
