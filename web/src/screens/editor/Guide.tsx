import { useEffect, useState } from "preact/hooks";
import type { SolveRequest } from "../../api/types";
import { t } from "../../i18n";
import { href, navigate } from "../../router";
import { ErrorNotice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { type Plan, planFor } from "./plan";
import { Steps } from "./Steps";

/** The hands are on the toy, so the screen would go dark. A browser that refuses loses only that. */
function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

/** Solves a board, and leads through the solution. */
export function Guide({ request }: { request: SolveRequest }) {
  const [{ plan, error }, setState] = useState<{ plan?: Plan; error?: unknown }>({});
  const [round, setRound] = useState(0);
  const asked = JSON.stringify(request);
  useEffect(() => {
    const controller = new AbortController();
    planFor(request, controller.signal).then(
      (plan) => controller.signal.aborted || setState({ plan }),
      (error) => controller.signal.aborted || setState({ error }),
    );
    return () => controller.abort();
  }, [asked, round]);
  useWakeLock();

  const { puzzle: position, goal, method = "" } = request;
  const back = href("editor", { position, goal });
  if (!plan || plan.answer.solution === null) {
    const outcome = plan?.answer.solvable === false ? t("editor.unsolvable") : t("editor.unknown");
    return (
      <Page title={t("guide.title")} back={back}>
        <ErrorNotice error={error} onRetry={() => setRound(round + 1)} />
        {!error && <p role="status">{plan ? outcome : t("play.thinking")}</p>}
      </Page>
    );
  }
  // The old plan stays while another is sought, so that the focus does too.
  const stale = JSON.stringify(plan.request) !== asked;
  const replan = (steps: string, from: string) =>
    navigate(href("editor", { position: from, goal, steps }), { replace: true });
  return <Steps key={plan.answer.goal} {...{ plan, back, method, stale }} onMethod={replan} />;
}
