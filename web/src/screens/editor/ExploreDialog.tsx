import { useEffect } from "preact/hooks";
import type { ExploreResponse } from "../../api/types";
import { useCall } from "../../api/useCall";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Figure } from "../../ui/Figure";
import { ErrorNotice } from "../../ui/Notice";
import { DistanceChart } from "./DistanceChart";
import { change, draft } from "./draftHistory";
import { formatCount } from "./formatCount";

/** Less than the engine would take by itself, since a player waits for it, perhaps on a phone. */
const LIMITS = { time_ms: 15_000 };

function summaryOf({ reachable, length, hardest_length }: ExploreResponse): string {
  if (reachable === null) return t("design.explore.too-many");
  if (hardest_length === null) return t("design.explore.unsolvable");
  const Count = hardest_length;
  return length === Count ? t("design.explore.is-hardest", { Count }) : t("design.explore.harder", { Count });
}

/** The positions that the draft can reach. With `harden`, the farthest becomes its start once it is known. */
export function ExploreDialog({ harden, onClose }: { harden: boolean; onClose: () => void }) {
  const { position, goal } = draft.value;
  const { data, error, stale, reload } = useCall("explore", { puzzle: position, goal, ...LIMITS });
  const harder = !stale && data && data.length !== data.hardest_length ? data.hardest : null;
  const makeHardest = () => harder && change({ ...draft.value, position: harder });
  useEffect(() => {
    if (harden) makeHardest();
  }, [harder]);

  return (
    <Dialog title={harden ? t("design.hardest") : t("design.explore")} onClose={onClose}>
      <ErrorNotice error={stale ? undefined : error} onRetry={reload} />
      <p role="status">{stale ? t("design.explore.counting") : data && summaryOf(data)}</p>
      {!stale && typeof data?.reachable === "number" && (
        <dl class="figures explored">
          <Figure name={t("design.reachable")}>{formatCount(data.reachable)}</Figure>
          <Figure name={t("design.solutions")}>{formatCount(Number(data.shortest_solutions))}</Figure>
        </dl>
      )}
      {!stale && typeof data?.length === "number" && (
        <DistanceChart counts={data.by_moves} start={data.length} />
      )}
      <Button primary onClick={harder ? makeHardest : onClose}>
        {harder ? t("design.hardest") : t("design.back")}
      </Button>
    </Dialog>
  );
}
