import { useState } from "preact/hooks";

/** Follows the work that a button starts: whether it is still running, and why it failed. */
export function useAction() {
  const [state, setState] = useState<{ busy?: boolean; error?: unknown }>({});
  const run = (work: Promise<unknown>) => {
    setState({ busy: true });
    work.then(
      () => setState({}),
      (error) => setState({ error }),
    );
  };
  return { ...state, run };
}
