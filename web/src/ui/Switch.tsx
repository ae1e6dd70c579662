import { useId } from "preact/hooks";

interface Props {
  label: string;
  note?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, note, checked, onChange }: Props) {
  const id = useId();
  return (
    <label class="row">
      <span class="row-text">
        <span id={`${id}-label`}>{label}</span>
        <small class="soft" id={`${id}-note`}>
          {note}
        </small>
      </span>
      <input
        type="checkbox"
        role="switch"
        class="switch"
        checked={checked}
        aria-checked={checked}
        aria-labelledby={`${id}-label`}
        aria-describedby={`${id}-note`}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
