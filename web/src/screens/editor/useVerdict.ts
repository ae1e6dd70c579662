import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/client";
import { parseLayout } from "../../board/layout";
import type { Draft } from "./draft";

/** Quick changes start one search between them, and not one each. */
const SETTLING_MS = 80;

export interface Verdict {
  /** Null if the search stopped at a limit. */
  solvable: boolean | null;
  /** The fewest moves, for blocks. */
  length?: number | null;
  /** Two tiles to swap. */
  fix?: number[];
}

/** Whether a draft can be solved. It never gives the answer for an earlier draft. */
export function useVerdict(draft: Draft | undefined) {
  const [state, setState] = useState<{ of?: Draft; verdict?: Verdict; error?: unknown }>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    if (!draft) return;
    const controller = new AbortController();
    const { signal } = controller;
    const operation = parseLayout(draft.position).kind === "tiles" ? "check" : "solve";
    const ask = () =>
      call(operation, { puzzle: draft.position, goal: draft.goal }, signal).then(
        (verdict) => signal.aborted || setState({ of: draft, verdict }),
        (error) => signal.aborted || setState({ of: draft, error }),
      );
    const timer = setTimeout(ask, operation === "solve" ? SETTLING_MS : 0);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [draft, round]);
  const fresh = state.of === draft ? state : undefined;
  return { verdict: fresh?.verdict, error: fresh?.error, retry: () => setRound((n) => n + 1) };
}
