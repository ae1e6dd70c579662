import { call } from "../../api/client";
import type { SolveRequest, SolveResponse } from "../../api/types";
import { readStored, readStoredJSON, tryOrUndefined, writeStored } from "../../state/browserStorage";
import { joinSteps, type Plan } from "./plan";

const MAX_PLANS = 8;

interface Solved {
  request: SolveRequest;
  answer: SolveResponse;
}

function newPlan({ request, answer }: Solved, step = 0): Plan {
  return { request, parts: [{ start: 0, method: request.method ?? "", answer }], step };
}

/** The latest first. Earlier versions kept one solution, and its step beside it. */
function savedPlans(): Plan[] {
  const plans = readStoredJSON<Plan[]>("guide.plans");
  if (Array.isArray(plans)) return plans;
  const only = readStoredJSON<Solved>("guide.plan");
  return tryOrUndefined(() => only && [newPlan(only, Number(readStored("guide.step")) || 0)]) ?? [];
}

const isFor = (request: SolveRequest) => (plan: Plan) =>
  JSON.stringify(plan.request) === JSON.stringify(request);

export function savePlan(plan: Plan): void {
  const others = savedPlans().filter((other) => !isFor(plan.request)(other));
  writeStored("guide.plans", JSON.stringify([plan, ...others].slice(0, MAX_PLANS)));
}

/** Whoever asks again for a solution that they followed to its end wants it from the start. */
export function rewindIfFinished(request: SolveRequest): void {
  const plan = savedPlans().find(isFor(request));
  if (plan && plan.step >= joinSteps(plan.parts).length) savePlan({ ...plan, step: 0 });
}

/**
 * Returns the saved plan for a board, if there is one. A new search might find another solution, which
 * is no use to a player whose toy is half-way through the first.
 */
export async function planFor(request: SolveRequest, signal: AbortSignal): Promise<Plan> {
  const known = savedPlans().find(isFor(request));
  if (known) return known;
  const answer = await call("solve", request, signal);
  signal.throwIfAborted();
  const plan = newPlan({ request, answer });
  if (answer.solution !== null) savePlan(plan);
  return plan;
}
