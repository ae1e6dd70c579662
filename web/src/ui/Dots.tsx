import "./controls.css";

/** So many out of a few. Without a label they are decoration. */
export function Dots({ filled, of, label }: { filled: number; of: number; label?: string }) {
  return (
    <span class="dots" role="img" aria-label={label} aria-hidden={!label}>
      {Array.from({ length: of }, (_, index) => (
        <i key={index} class={index < filled ? "filled" : undefined} />
      ))}
    </span>
  );
}
