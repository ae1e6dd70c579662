import type { ComponentChildren } from "preact";
import { parseLayout } from "../board/layout";
import "./stage.css";
import "./header.css";
import "./figures.css";
import "./buttons.css";

interface Props {
  /** Any position of the puzzle; the board's shape decides the room it gets. */
  shape: string;
  header: ComponentChildren;
  figures: ComponentChildren;
  board: ComponentChildren;
  message: ComponentChildren;
  controls: ComponentChildren;
  /** Takes no taps for the moment. */
  guarded?: boolean;
}

/** A screen that is mostly board: stacked when upright, with a side panel when wide. It never scrolls. */
export function Stage({ shape, header, figures, board, message, controls, guarded }: Props) {
  const { columns, rows } = parseLayout(shape);
  return (
    <main class="stage" data-guarded={guarded ? "" : undefined} style={{ "--shape": columns / rows }}>
      {header}
      <dl class="figures">{figures}</dl>
      <div class="stage-board">{board}</div>
      <div class="stage-message">{message}</div>
      <div class="stage-controls">{controls}</div>
    </main>
  );
}

export function Figure({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}
