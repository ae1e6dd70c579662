import type { ComponentChildren } from "preact";
import "./figures.css";

/** A large number under its name, in a list of the class "figures". */
export function Figure({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}
