import { type ComponentProps, createContext } from "preact";
import type { View } from "../api/types";
import { Gates, wallsOutline } from "./Floor";
import type { Layout } from "./layout";
import { slideMs } from "./motion";
import "./tones";
import "./board.css";
import "./pieces.css";

type Props = { layout: Layout; view: View } & ComponentProps<"div">;

/** The view of the board that a piece is on. */
export const FramedView = createContext<View | undefined>(undefined);

/** How much heavier, in cells, marks must be to show on a large board of blocks. */
export function weightOf({ kind, columns, rows }: Layout): number {
  return kind === "blocks" ? Math.min(Math.max(1, columns / 6, rows / 8), 2.6) : 1;
}

/** The wooden frame with its exit. It sets the CSS variables by which everything inside is sized. */
export function Frame({ layout, view, children, ...attributes }: Props) {
  const { exit } = view;
  const style = {
    "--columns": layout.columns,
    "--rows": layout.rows,
    "--digits": String(layout.cells.length - 1).length,
    "--weight": weightOf(layout),
    "--slide": `${slideMs()}ms`,
  };
  return (
    <div class="board" style={style} {...attributes}>
      {exit && (
        <div
          class="exit"
          data-side={exit.side}
          style={{ "--x": exit.column, "--y": exit.row, "--width": exit.width, "--height": exit.height }}
        />
      )}
      <FramedView.Provider value={view}>{children}</FramedView.Provider>
    </div>
  );
}

/** The walls and the gates. */
export function Walls({ layout }: { layout: Layout }) {
  return (
    <svg class="walls" viewBox={`0 0 ${layout.columns} ${layout.rows}`} aria-hidden="true">
      <Gates layout={layout} />
      <path class="wall" d={wallsOutline(layout, 0.04)} />
    </svg>
  );
}
