import { type ReadonlySignal, useComputed } from "@preact/signals";
import { useCallback, useId, useMemo, useRef } from "preact/hooks";
import type { View } from "../api/types";
import { t } from "../i18n";
import { keyLabel } from "../state/keys";
import { settings } from "../state/session";
import { Block } from "./Block";
import { BlockInput } from "./blockInput";
import { DIRECTIONS, type Direction, WORD } from "./directions";
import type { Input } from "./input";
import { type Piece, parseLayout, pieceAt, piecesOf, pointsOf, WALL } from "./layout";
import { MarkLayer, type Marks } from "./Marks";
import { slideMs } from "./motion";
import { Narrator } from "./Narrator";
import { pieceName } from "./names";
import { outline } from "./outline";
import { PickInput } from "./pickInput";
import type { Picture } from "./picture";
import { sayBlock, sayPlace } from "./speech";
import { Tile } from "./Tile";
import { TileInput } from "./tileInput";
import { useKeys } from "./useKeys";
import { usePointers } from "./usePointers";
import { pieceIn, toneOf } from "./view";
import "./tones";
import "./board.css";
import "./pieces.css";

interface Props {
  /** A signal, so that an input is read against the latest position even before that is drawn. */
  position: ReadonlySignal<string>;
  goal: string;
  /** Go's view of the start: the roles and tones of the pieces, and the exit. */
  view: View;
  /** Gets each move, and should change `position` at once. Without it the board is read-only. */
  onMove?: (move: string) => void;
  /** While it is given, a tap or the cursor names a piece to it, and moves nothing. */
  onPick?: (id: string) => void;
  /** Runs an input, now or, in order, later. */
  schedule?: (input: () => void) => void;
  marks?: Marks;
  picture?: Picture | null;
  /** The tiles lie face down. */
  blind?: boolean;
  won?: boolean;
}

/** A board of either kind, as large as its parent allows. Give it a new key for a new puzzle. */
export function Board(props: Props) {
  const { position, view, marks, blind = false, won = false } = props;
  const parsed = useComputed(() => parseLayout(position.value));
  const layout = parsed.value;
  const goal = useMemo(() => parseLayout(props.goal), [props.goal]);
  const field = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;

  const input = useMemo(() => {
    const surface = { layout: () => parsed.peek(), play: (move: string) => latest.current.onMove?.(move) };
    return parsed.peek().kind === "blocks" ? new BlockInput(surface) : new TileInput(surface);
  }, [parsed]);
  const picker = useMemo(() => new PickInput(parsed, (id) => latest.current.onPick?.(id)), [parsed]);
  const send = useCallback(
    (act: (input: Input) => void) => {
      const { onMove, onPick, won, schedule = (run) => run() } = latest.current;
      if (onMove && !won) schedule(() => act(onPick ? picker : input));
    },
    [input, picker],
  );
  const live = props.onMove !== undefined && !won;
  const blocks = input instanceof BlockInput ? input : undefined;
  const steer = (direction: Direction) => send((to) => to.steer(direction));
  const choose = live ? (id: string) => send((to) => to.choose(id)) : undefined;
  const focus = () => field.current?.focus({ preventScroll: true });

  usePointers(field, layout, send);
  useKeys(
    live
      ? {
          ...Object.fromEntries(
            DIRECTIONS.map((direction) => [
              WORD[direction],
              () => {
                // Otherwise select would next press the button that was last clicked.
                if (!field.current?.contains(document.activeElement)) focus();
                steer(direction);
              },
            ]),
          ),
          select: (event) => {
            focus();
            if (!event.repeat) send((to) => to.select());
          },
        }
      : {},
  );

  // Elements keep their first order: moving one in the document would drop its focus and transition.
  const order = useMemo(() => new Map(piecesOf(parsed.peek()).map(({ id }, index) => [id, index])), [parsed]);
  const pieces = piecesOf(layout).sort((a, b) => (order.get(a.id) ?? 0) - (order.get(b.id) ?? 0));
  const { exit } = view;
  const cursor = live ? (props.onPick ? picker : blocks)?.cursor.value : null;
  const focused = live && (cursor ? pieceAt(layout, cursor)?.id : blocks?.held.value);
  const { piece_style, tile_colours, keys } = settings.value;
  const trueName = (id: string) => pieceName(view, id);
  const name = blind ? () => t("board.hidden") : trueName;
  const help = useId();

  const drawBlock = (piece: Piece) => {
    const role = pieceIn(view, piece.id)?.role;
    const own = piece_style === "plain" ? "grey" : toneOf(view, piece.id);
    return (
      <Block
        key={piece.id}
        {...{ layout, piece, role }}
        tone={piece.id === focused ? "blue" : own}
        label={sayBlock(layout, piece, name)}
        input={blocks}
        leaving={won && piece.id === exit?.piece}
        onChoose={choose}
      />
    );
  };
  const drawTile = (piece: Piece) => (
    <Tile
      key={piece.id}
      {...{ piece, goal }}
      tone={piece_style === "plain" ? "grey" : toneOf(view, piece.id, blind ? "none" : tile_colours)}
      label={sayPlace(piece, name)}
      faceDown={blind}
      picture={props.picture ?? null}
      onChoose={choose}
    />
  );

  return (
    <div class="board-space">
      <div
        class="board"
        data-kind={layout.kind}
        data-won={won ? "true" : undefined}
        data-live={live ? "" : undefined}
        style={{
          "--columns": layout.columns,
          "--rows": layout.rows,
          "--digits": String(layout.cells.length - 1).length,
          "--slide": `${slideMs()}ms`,
        }}
      >
        {exit && <div class="gate" style={{ "--x": exit.column, "--width": exit.width }} />}
        <div
          ref={field}
          class="board-field"
          role="application"
          tabIndex={live ? 0 : -1}
          aria-label={t("board.label", { Columns: layout.columns, Rows: layout.rows })}
          aria-describedby={live ? help : undefined}
        >
          <svg class="walls" viewBox={`0 0 ${layout.columns} ${layout.rows}`} aria-hidden="true">
            <path d={outline(pointsOf(layout, WALL), 0.026)} />
          </svg>
          {pieces.map(blocks ? drawBlock : drawTile)}
          <MarkLayer {...{ layout, goal, view, marks, cursor }} />
        </div>
      </div>
      <p id={help} hidden>
        {t(`board.keys.${layout.kind}`, { Select: keyLabel(keys.select[0] ?? "") })}
      </p>
      <Narrator
        {...{ layout, goal, name, blocks, cursor }}
        goalName={trueName}
        onSteer={live ? steer : undefined}
      />
    </div>
  );
}
