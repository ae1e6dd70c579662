import { useId } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./Button";

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** A whole number, typed or stepped, that stays in its range. */
export function Stepper({ label, value, min, max, onChange }: Props) {
  const id = useId();
  const clamp = (n: number) => Math.min(max, Math.max(min, Math.round(n)));
  const typed = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    input.valueAsNumber = Number.isNaN(input.valueAsNumber) ? value : clamp(input.valueAsNumber);
    onChange(input.valueAsNumber);
  };
  return (
    <div class="stepper">
      <label for={id}>{label}</label>
      <div>
        <Button
          icon="minus"
          label={t("page.less", { What: label })}
          onClick={() => onChange(clamp(value - 1))}
        />
        <input id={id} type="number" inputMode="numeric" min={min} max={max} value={value} onChange={typed} />
        <Button
          icon="plus"
          label={t("page.more", { What: label })}
          onClick={() => onChange(clamp(value + 1))}
        />
      </div>
    </div>
  );
}
