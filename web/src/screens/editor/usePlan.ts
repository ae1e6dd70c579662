import { useSignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/client";
import { report } from "../../ui/Notice";
import { keepPlan } from "./keptPlans";
import { type Plan, withPart } from "./plan";

/** Follows a plan, and keeps every change to it. `sought` is a method whose solution is on its way. */
export function usePlan(opened: Plan) {
  const plan = useSignal(opened);
  const [sought, seek] = useState<{ method: string; position: string }>();
  const update = (next: Plan) => {
    plan.value = next;
    keepPlan(next);
  };
  useEffect(() => {
    if (!sought) return;
    const controller = new AbortController();
    const { method, position } = sought;
    call("solve", { puzzle: position, goal: opened.parts[0].answer.goal, method }, controller.signal)
      .then((answer) => {
        if (controller.signal.aborted || answer.solution === null) return;
        update(withPart(plan.value, { start: plan.value.step, method, answer }));
      })
      .catch((error) => controller.signal.aborted || report(error))
      .finally(() => controller.signal.aborted || seek(undefined));
    return () => controller.abort();
  }, [sought]);
  return { plan, update, sought: sought?.method, seek };
}
