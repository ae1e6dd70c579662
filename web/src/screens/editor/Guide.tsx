import { useEffect } from "preact/hooks";
import { call } from "../../api/client";
import type { SolveRequest } from "../../api/types";
import { useAnswer } from "../../api/useCall";
import { t } from "../../i18n";
import { href } from "../../router";
import { ErrorNotice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { Steps } from "./Steps";
import { planFor } from "./savedPlans";

/** Keeps the screen on while the player's hands are on the toy, where the browser allows it. */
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

async function load(request: SolveRequest, signal: AbortSignal) {
  const plan = await planFor(request, signal);
  const { position, goal } = plan.parts[0].answer;
  return { plan, view: await call("puzzle.view", { position, goal }, signal) };
}

/** Solves a board, and shows the solution step by step. */
export function Guide({ request }: { request: SolveRequest }) {
  const { data, error, reload } = useAnswer(request, load);
  useWakeLock();

  const back = href("editor", { position: request.puzzle, goal: request.goal });
  const answer = data?.plan.parts[0].answer;
  if (!data || answer?.solution === null) {
    const outcome = answer?.solvable === false ? t("editor.unsolvable") : t("editor.unknown");
    return (
      <Page title={t("guide.title")} back={back}>
        <ErrorNotice error={error} onRetry={reload} />
        {!error && <p role="status">{data ? outcome : t("play.thinking")}</p>}
      </Page>
    );
  }
  return <Steps opened={data.plan} view={data.view} back={back} />;
}
