import { fits } from "../../board/blocks";
import {
  add,
  EMPTY,
  findPiece,
  formatLayout,
  type Piece,
  type Point,
  parseLayout,
  piecesOf,
} from "../../board/layout";
import { type Draft, formatOf } from "./draft";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const SIZES = {
  square: { width: 2, height: 2 },
  upright: { width: 1, height: 2 },
  lying: { width: 2, height: 1 },
  single: { width: 1, height: 1 },
} as const;

export type Shape = keyof typeof SIZES;

const LETTERS = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** Go names a general by his letter. These are in the order in which new pieces get them. */
const GENERALS = { upright: [..."FZMHG"], lying: [..."GFZMH"] };

export function rectangle(id: string, { x, y }: Point, { width, height }: Size): Piece {
  const shape = Array.from({ length: width * height }, (_, i) => ({
    x: i % width,
    y: Math.floor(i / width),
  }));
  return { id, x, y, width, height, shape };
}

/** The letter that a new piece gets. */
function letterFor(draft: Draft, size: Size): string | undefined {
  const [layout, goal] = [parseLayout(draft.position), parseLayout(draft.goal)];
  const classic = formatOf(draft) === "classic";
  // There is one Cao Cao, so placing him again moves him.
  const wanted = piecesOf(goal).find(
    ({ id, width, height }) =>
      width === size.width && height === size.height && (classic || !findPiece(layout, id)),
  );
  if (wanted) return wanted.id;

  const isFree = (letter: string) => !layout.cells.includes(letter) && !goal.cells.includes(letter);
  const isGeneral = classic && size.width !== size.height;
  const preferred = isGeneral ? GENERALS[size.width > size.height ? "lying" : "upright"] : [];
  return [...preferred, ...LETTERS].find(isFree);
}

export function remove(draft: Draft, id: string): Draft {
  return { ...draft, position: draft.position.replaceAll(id, ".") };
}

/** The draft with a piece lifted from wherever it was and put down, or undefined if it has no room. */
export function put(draft: Draft, piece: Piece): Draft | undefined {
  const layout = parseLayout(draft.position);
  if (!fits(layout, piece, piece)) return undefined;
  const cells = layout.cells.map((cell) => (cell === piece.id ? EMPTY : cell));
  for (const { x, y } of piece.shape.map((offset) => add(piece, offset)))
    cells[y * layout.columns + x] = piece.id;
  return { ...draft, position: formatLayout({ ...layout, cells }) };
}

/** Adds a piece with its top-left corner on a cell. */
export function place(draft: Draft, corner: Point, size: Size): Draft | undefined {
  const id = letterFor(draft, size);
  return id ? put(draft, rectangle(id, corner, size)) : undefined;
}

/** Adds a piece that covers a cell: from there rightward and downward, or else wherever it has room. */
export function placeOver(draft: Draft, cell: Point, size: Size): Draft | undefined {
  return rectangle("", cell, size)
    .shape.map(({ x, y }) => place(draft, { x: cell.x - x, y: cell.y - y }, size))
    .find(Boolean);
}
