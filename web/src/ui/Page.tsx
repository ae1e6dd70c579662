import type { ComponentChildren, ComponentProps } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Header } from "./Header";

interface Props extends ComponentProps<typeof Header> {
  /** What stands at the far end of the header. */
  aside?: ComponentChildren;
  narrow?: boolean;
}

/** A screen that scrolls. It takes the focus on arrival, so that a screen reader says where it is. */
export function Page({ aside, narrow, children, ...header }: Props) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => element.current?.focus({ preventScroll: true }), []);
  return (
    <main ref={element} class={narrow ? "page narrow" : "page"} tabIndex={-1} aria-label={header.title}>
      <Header {...header}>{aside}</Header>
      {children}
    </main>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }) {
  const id = useId();
  return (
    <section class="card" aria-labelledby={id}>
      <h2 id={id} class="brush">
        {title}
      </h2>
      {children}
    </section>
  );
}
