import { useState } from "preact/hooks";
import { call } from "../../api/client";
import { useCall } from "../../api/useCall";
import { parseLayout } from "../../board/layout";
import { Thumbnail } from "../../board/Thumbnail";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { ErrorNotice } from "../../ui/Notice";
import { Stepper } from "../../ui/Stepper";
import { type Design, goals, sides, specFor } from "../numbers/design";
import { emptyDraft } from "./draft";
import { change, draft, switchTo } from "./draftHistory";

/** Chooses any size and goal for a number board. Tiles that were entered stay if the size does. */
export function SizeDialog({ onClose }: { onClose: () => void }) {
  const [design, setDesign] = useState<Design>(() => {
    const present = parseLayout(draft.value.goal);
    const { columns, rows } = present.kind === "tiles" ? present : { columns: 4, rows: 4 };
    return { columns, rows, goal: "ordered", blankRow: 1, blankColumn: 1, variant: "plain" };
  });
  const spec = specFor(design);
  const { data, error, reload } = useCall("puzzle.goal", spec);
  const accept = () =>
    call("puzzle.goal", spec).then(({ goal }) => {
      const empty = emptyDraft(goal);
      const cleared = emptyDraft(draft.value.goal).position;
      if (cleared === empty.position && cleared !== draft.value.position) change({ ...draft.value, goal });
      else switchTo(empty);
      onClose();
    }, reload);
  return (
    <Dialog title={t("editor.size.title")} onClose={onClose}>
      <div class="pair size-choice">
        {(["columns", "rows"] as const).map((side) => (
          <Stepper
            key={side}
            label={t(`numbers.${side}`)}
            value={design[side]}
            {...sides}
            onChange={(value) => setDesign({ ...design, [side]: value })}
          />
        ))}
        {data && <Thumbnail position={data.goal} view={data.view} />}
      </div>
      <Choice
        label={t("numbers.goal")}
        options={goals.filter((goal) => goal !== "anywhere")}
        name={(goal) => t(`numbers.goal.${goal}`)}
        value={design.goal}
        onChange={(goal) => setDesign({ ...design, goal })}
      />
      <ErrorNotice error={error} />
      <Button primary onClick={accept}>
        {t("editor.size.use", { Size: `${design.columns}×${design.rows}` })}
      </Button>
    </Dialog>
  );
}
