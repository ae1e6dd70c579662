import { useEffect } from "preact/hooks";
import type { SolveRequest } from "../../api/types";
import { useAnswer } from "../../api/useCall";
import { t } from "../../i18n";
import { href } from "../../router";
import { ErrorNotice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { planFor } from "./keptPlans";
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
  const { data: plan, error, reload } = useAnswer(request, planFor);
  useWakeLock();

  const back = href("editor", { position: request.puzzle, goal: request.goal });
  const answer = plan?.parts[0].answer;
  if (!plan || answer?.solution === null) {
    const outcome = answer?.solvable === false ? t("editor.unsolvable") : t("editor.unknown");
    return (
      <Page title={t("guide.title")} back={back}>
        <ErrorNotice error={error} onRetry={reload} />
        {!error && <p role="status">{plan ? outcome : t("play.thinking")}</p>}
      </Page>
    );
  }
  return <Steps opened={plan} back={back} />;
}
