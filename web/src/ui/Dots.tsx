/** A row of dots, some of them filled. Without a label, screen readers skip it. */
export function Dots({ filled, of, label }: { filled: number; of: number; label?: string }) {
  return (
    <span class="dots" role="img" aria-label={label} aria-hidden={!label}>
      {Array.from({ length: of }, (_, index) => (
        <i key={index} class={index < filled ? "filled" : undefined} />
      ))}
    </span>
  );
}
