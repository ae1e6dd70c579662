import { useId } from "preact/hooks";
import "./controls.css";

interface Props<T extends string> {
  label: string;
  hideLabel?: boolean;
  options: readonly T[];
  name: (option: T) => string;
  value: T;
  onChange: (value: T) => void;
}

/** One of a few options, side by side. */
export function Choice<T extends string>({ label, hideLabel, options, name, value, onChange }: Props<T>) {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend class={hideLabel ? "visually-hidden" : undefined}>{label}</legend>
      <div class="choice-options">
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            {name(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
