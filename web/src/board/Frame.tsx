import type { ComponentProps } from "preact";
import type { View } from "../api/types";
import { type Layout, pointsOf, WALL } from "./layout";
import { slideMs } from "./motion";
import { outline } from "./outline";
import "./tones";
import "./board.css";
import "./pieces.css";

type Props = { layout: Layout; view: View } & ComponentProps<"div">;

/** The wooden frame with its exit. It sets the CSS variables by which everything inside is sized. */
export function Frame({ layout, view: { exit }, children, ...attributes }: Props) {
  const style = {
    "--columns": layout.columns,
    "--rows": layout.rows,
    "--digits": String(layout.cells.length - 1).length,
    "--slide": `${slideMs()}ms`,
  };
  return (
    <div class="board" style={style} {...attributes}>
      {exit && <div class="exit" style={{ "--x": exit.column, "--width": exit.width }} />}
      {children}
    </div>
  );
}

export function Walls({ layout }: { layout: Layout }) {
  return (
    <svg class="walls" viewBox={`0 0 ${layout.columns} ${layout.rows}`} aria-hidden="true">
      <path d={outline(pointsOf(layout, WALL), 0.026)} />
    </svg>
  );
}
