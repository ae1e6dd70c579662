import { useSignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/client";
import { report } from "../../ui/Notice";
import { type Plan, withPart } from "./plan";
import { savePlan } from "./savedPlans";

/** Follows a plan, and saves every change to it. `pendingMethod` is a method whose solution is on its way. */
export function usePlan(opened: Plan) {
  const plan = useSignal(opened);
  const [pendingMethod, requestMethod] = useState<{ method: string; position: string }>();
  const update = (next: Plan) => {
    plan.value = next;
    savePlan(next);
  };
  useEffect(() => {
    if (!pendingMethod) return;
    const controller = new AbortController();
    const { method, position } = pendingMethod;
    call("solve", { puzzle: position, goal: opened.parts[0].answer.goal, method }, controller.signal)
      .then((answer) => {
        if (controller.signal.aborted || answer.solution === null) return;
        update(withPart(plan.value, { start: plan.value.step, method, answer }));
      })
      .catch((error) => controller.signal.aborted || report(error))
      .finally(() => controller.signal.aborted || requestMethod(undefined));
    return () => controller.abort();
  }, [pendingMethod]);
  return { plan, update, pendingMethod: pendingMethod?.method, requestMethod };
}
