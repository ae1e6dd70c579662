import type { Message, SolveRequest, SolveResponse } from "../../api/types";

/** As many pushes of tiles as can be read at a glance. A block's move is a step by itself. */
const PUSHES_IN_A_STEP = 4;

/** One method's solution, which is followed from the step `start` until the next part starts. */
export interface Part {
  start: number;
  method: string;
  answer: SolveResponse;
}

/** The way from an entered board to its goal, and the step that the player has reached. */
export interface Plan {
  request: SolveRequest;
  /** A further part for each change of method. */
  parts: [Part, ...Part[]];
  step: number;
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
  for (const stage of stages ?? [{ solution, message: undefined }]) {
    const moves = [...(stage.solution?.match(kind === "tiles" ? /[UDLR]\d*/g : /\S+/g) ?? [])];
    for (let left = Math.ceil(moves.length / (kind === "tiles" ? PUSHES_IN_A_STEP : 1)); left > 0; left--) {
      const taken = moves.splice(0, Math.ceil(moves.length / left));
      steps.push({ moves: taken, from, reason: stage.message });
      from += taken.length;
    }
  }
  return steps;
}

export function joinSteps(parts: readonly Part[]): Step[] {
  return parts.reduce<Step[]>((steps, { start, answer }) => {
    const done = steps.slice(0, start);
    const played = done.flatMap(({ moves }) => moves).length;
    return [...done, ...stepsOf(answer).map((step) => ({ ...step, from: played + step.from }))];
  }, []);
}

export function partAt({ parts }: Plan, step: number): Part {
  return parts.filter(({ start }) => start <= step).at(-1) ?? parts[0];
}

/** Goes on by another method. The steps before it stay, so that one can still go back through them. */
export function withPart(plan: Plan, part: Part): Plan {
  const [first = part, ...rest] = [...plan.parts.filter(({ start }) => start < part.start), part];
  return { ...plan, parts: [first, ...rest], step: part.start };
}
