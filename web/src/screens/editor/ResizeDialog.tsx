import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Stepper } from "../../ui/Stepper";
import { countOfParts, type Design, resized } from "./design";

const MAX_SIDE = 32;

interface Props {
  design: Design;
  onChange: (design: Design) => void;
  onClose: () => void;
}

/** Chooses the size of a design, and warns of what a smaller one would cut off. */
export function ResizeDialog({ design, onChange, onClose }: Props) {
  const [size, setSize] = useState({ columns: design.board.columns, rows: design.board.rows });
  const next = resized(design, size.columns, size.rows);
  const accept = () => {
    onChange(next);
    onClose();
  };
  return (
    <Dialog title={t("design.size.title")} onClose={onClose}>
      <div class="pair">
        {(["columns", "rows"] as const).map((side) => (
          <Stepper
            key={side}
            label={t(`numbers.${side}`)}
            value={size[side]}
            min={1}
            max={MAX_SIDE}
            onChange={(value) => setSize({ ...size, [side]: value })}
          />
        ))}
      </div>
      <p class="soft size-note" aria-live="polite">
        {countOfParts(next) < countOfParts(design) ? t("design.size.cuts") : t("design.size.about")}
      </p>
      <Button primary onClick={accept}>
        {t("design.size.use", { Size: `${size.columns}×${size.rows}` })}
      </Button>
    </Dialog>
  );
}
