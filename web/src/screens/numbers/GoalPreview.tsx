import { useCall } from "../../api/useCall";
import { Thumbnail } from "../../board/Thumbnail";
import { t } from "../../i18n";
import { settings } from "../../state/session";
import { ErrorNotice } from "../../ui/Notice";
import { type Design, specFor } from "./design";

interface Props {
  design: Design;
  onPick: (row: number, column: number) => void;
}

/** The solved board. A tap on a cell is a short cut for the fields that place the blank. */
export function GoalPreview({ design, onPick }: Props) {
  const { data, error, reload } = useCall("puzzle.goal", specFor(design));
  const pick = ({ currentTarget, clientX, clientY }: MouseEvent & { currentTarget: Element }) => {
    // A thumbnail's unit is one cell.
    const toCells = currentTarget.querySelector("svg")?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toCells);
    if (x > 0 && y > 0 && x < design.columns && y < design.rows) onPick(Math.ceil(y), Math.ceil(x));
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard has the row and column fields.
    <figure class="goal-preview" onClick={pick}>
      <div>
        {data && <Thumbnail position={data.goal} view={data.view} colours={settings.value.tile_colours} />}
      </div>
      <ErrorNotice error={error} onRetry={reload} />
      <figcaption class="soft">{t("numbers.preview")}</figcaption>
    </figure>
  );
}
