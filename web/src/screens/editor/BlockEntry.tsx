import { useState } from "preact/hooks";
import type { View } from "../../api/types";
import { type Piece, type Point, parseLayout, pieceAt, same } from "../../board/layout";
import type { Tone } from "../../board/tones";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { DraftBoard, Ghost, shakeBoard } from "./DraftBoard";
import type { Draft } from "./draft";
import { change, draft } from "./draftHistory";
import { cellsOf, place, placeOver, put, rectangle, remove, type Shape, SIZES } from "./placing";

const TONES: Record<Shape, Tone> = { square: "red", upright: "wood", lying: "green", single: "pale" };

/** What a drag would do: it carries the piece that it began on, or else draws a new one. */
function dragged(now: Draft, from: Point, to: Point): { piece: Piece; next?: Draft } {
  const held = pieceAt(parseLayout(now.position), from);
  if (held) {
    const piece = { ...held, x: held.x + to.x - from.x, y: held.y + to.y - from.y };
    return { piece, next: put(now, piece) };
  }
  const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const corner = { x: from.x + Math.min(dx, 0), y: from.y + Math.min(dy, 0) };
  const size = { width: 1 + Math.abs(dx), height: 1 + Math.abs(dy) };
  return { piece: rectangle("", corner, size), next: place(now, corner, size) };
}

function ShapeIcon({ shape }: { shape: Shape }) {
  const { width, height } = SIZES[shape];
  return (
    <svg viewBox="0 0 2 2" aria-hidden="true" data-tone={TONES[shape]}>
      <rect x={1.05 - width / 2} y={1.05 - height / 2} width={width - 0.1} height={height - 0.1} rx="0.18" />
    </svg>
  );
}

/** The board and the choice of shapes, for entering the classic toy. */
export function BlockEntry({ view }: { view: View }) {
  const [chosen, setChosen] = useState<Shape>();
  const [cursor, setCursor] = useState(0);
  const [preview, setPreview] = useState<ReturnType<typeof dragged>>();
  const { columns, cells } = parseLayout(draft.value.position);
  const shape = chosen ?? (cells.some(Boolean) ? "upright" : "square");

  const apply = (next?: Draft) => (next ? change(next) : shakeBoard());
  const tap = (cell: Point) => {
    const piece = pieceAt(parseLayout(draft.value.position), cell);
    setCursor(cell.y * columns + cell.x);
    apply(piece ? remove(draft.value, piece.id) : placeOver(draft.value, cell, SIZES[shape]));
    if (!piece && shape === "square") setChosen(undefined);
  };
  const drag = (path: readonly Point[], done: boolean) => {
    const [from, to] = [path[0], path.at(-1)];
    const outcome = from && to && !same(from, to) ? dragged(draft.value, from, to) : undefined;
    setPreview(done ? undefined : outcome);
    if (done && outcome) apply(outcome.next);
  };

  return (
    <>
      <div class="stage-board">
        <DraftBoard
          draft={draft.value}
          view={view}
          cursor={Math.min(cursor, cells.length - 1)}
          onCursor={setCursor}
          onTap={tap}
          onDrag={drag}
        >
          {preview && <Ghost cells={cellsOf(preview.piece)} blocked={!preview.next} />}
        </DraftBoard>
      </div>
      <div class="editor-tools shapes">
        <Choice
          label={t("editor.shapes")}
          hideLabel
          options={Object.keys(SIZES) as Shape[]}
          name={(option) => (
            <>
              <ShapeIcon shape={option} />
              {t(`editor.shape.${option}`)}
            </>
          )}
          value={shape}
          onChange={setChosen}
        />
        <Button
          icon="edit"
          label={t("design.open")}
          onClick={() => change({ ...draft.value, design: true })}
        />
      </div>
    </>
  );
}
