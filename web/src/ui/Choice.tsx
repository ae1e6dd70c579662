import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<T extends string> {
  label: string;
  hideLabel?: boolean;
  options: readonly T[];
  name: (option: T) => ComponentChildren;
  value: T;
  onChange: (value: T) => void;
}

/**
 * A radio button that kept the focus after a click would take the arrow keys, which are meant for the
 * screen. Its group takes the focus instead. A click that the keyboard makes has no `detail`.
 */
function releaseKeys({ detail, currentTarget }: MouseEvent): void {
  if (detail > 0 && currentTarget instanceof Element)
    currentTarget.closest("fieldset")?.focus({ preventScroll: true });
}

/** One of a few options, side by side. */
export function Choice<T extends string>({ label, hideLabel, options, name, value, onChange }: Props<T>) {
  const group = useId();
  return (
    <fieldset class="choice" tabIndex={-1}>
      <legend class={hideLabel ? "visually-hidden" : undefined}>{label}</legend>
      <div class="choice-options">
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              onClick={releaseKeys}
              onChange={() => onChange(option)}
            />
            {name(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
