import { useEffect, useState } from "preact/hooks";
import { call } from "./client";
import type { Operations } from "./types";

/** Asks for an operation whenever the request changes. The last answer stays until the next arrives. */
export function useCall<O extends keyof Operations>(operation: O, request: Operations[O]["request"]) {
  const [state, setState] = useState<{ data?: Operations[O]["response"]; error?: unknown }>({});
  const [round, setRound] = useState(0);
  const text = JSON.stringify(request);
  useEffect(() => {
    const controller = new AbortController();
    call(operation, JSON.parse(text), controller.signal).then(
      (data) => controller.signal.aborted || setState({ data }),
      (error) => controller.signal.aborted || setState({ error }),
    );
    return () => controller.abort();
  }, [operation, text, round]);
  return { ...state, reload: () => setRound((n) => n + 1) };
}
