import { type Layout, type Piece, pointAt } from "./layout";
import { transformOf } from "./motion";
import type { Tone } from "./tones";

export interface Picture {
  url: string;
  /** Width divided by height. */
  aspect: number;
}

interface Props {
  piece: Piece;
  goal: Layout;
  tone: Tone;
  label: string;
  /** The number does not show. */
  faceDown: boolean;
  picture: Picture | null;
  onChoose?: (id: string) => void;
}

/** The tile's part of a picture that covers the solved board. */
function crop({ url, aspect }: Picture, goal: Layout, id: string) {
  const home = pointAt(goal, goal.cells.indexOf(id));
  const width = Math.max(goal.columns, goal.rows * aspect);
  const height = width / aspect;
  const cells = (count: number) => `calc(var(--cell) * ${count})`;
  return {
    backgroundImage: `url("${url}")`,
    backgroundSize: `${cells(width)} ${cells(height)}`,
    backgroundPosition: `${cells((goal.columns - width) / 2 - home.x)} ${cells((goal.rows - height) / 2 - home.y)}`,
  };
}

export function Tile({ piece, goal, tone, label, faceDown, picture, onChoose }: Props) {
  return (
    <button
      type="button"
      class="piece tile"
      data-piece={piece.id}
      data-tone={tone}
      tabIndex={-1}
      aria-label={label}
      style={{ transform: transformOf(piece, piece) }}
      onClick={(event) => event.detail === 0 && onChoose?.(piece.id)}
    >
      <span
        class={picture ? "tile-face pictured" : "tile-face"}
        style={picture ? crop(picture, goal, piece.id) : {}}
      >
        {!faceDown && <span>{piece.id}</span>}
      </span>
    </button>
  );
}
