import { useEffect, useState } from "preact/hooks";
import { call } from "./client";
import type { Operations } from "./types";

/**
 * Asks again whenever the question changes, and cancels the one before. The last answer stays until
 * the next arrives, and is `stale` meanwhile.
 */
export function useAnswer<Q, A>(question: Q, ask: (question: Q, signal: AbortSignal) => Promise<A>) {
  const [{ data, error, to }, setState] = useState<{ data?: A; error?: unknown; to?: string }>({});
  const [round, setRound] = useState(0);
  const text = JSON.stringify(question);
  useEffect(() => {
    const controller = new AbortController();
    ask(question, controller.signal).then(
      (data) => controller.signal.aborted || setState({ data, to: text }),
      (error) => controller.signal.aborted || setState({ error, to: text }),
    );
    return () => controller.abort();
  }, [text, round]);
  return { data, error, stale: to !== text, reload: () => setRound((n) => n + 1) };
}

/** The engine's answer to one operation. */
export function useCall<O extends keyof Operations>(operation: O, request: Operations[O]["request"]) {
  return useAnswer({ operation, request }, (asked, signal) => call(asked.operation, asked.request, signal));
}
