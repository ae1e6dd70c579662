import { fits } from "../../board/blocks";
import {
  add,
  EMPTY,
  formatLayout,
  type Layout,
  type Piece,
  type Point,
  parseLayout,
  piecesOf,
  pointsOf,
} from "../../board/layout";
import type { Draft } from "./draft";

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

/** More names than a board may have pieces. The last are the upper part of Latin-1, from "°" on. */
const LETTERS = [
  ..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
  ...Array.from({ length: 80 }, (_, i) => String.fromCharCode(255 - i)),
];

/** Go names a general by his letter. These are in the order in which new pieces get them. */
const GENERALS = { upright: [..."FZMHG"], lying: [..."GFZMH"] };

export function rectangle(id: string, { x, y }: Point, { width, height }: Size): Piece {
  const shape = Array.from({ length: width * height }, (_, i) => ({
    x: i % width,
    y: Math.floor(i / width),
  }));
  return { id, x, y, width, height, shape };
}

/** A letter that no piece has. */
export function freeLetter(draft: Draft, preferred: readonly string[] = []): string | undefined {
  const used = new Set([draft.position, draft.goal].flatMap((text) => parseLayout(text).cells));
  return [...preferred, ...LETTERS].find((letter) => !used.has(letter));
}

/** The letter that a new piece of the classic toy gets. */
function letterFor(draft: Draft, { width, height }: Size): string | undefined {
  // There is one Cao Cao, so placing him again moves him.
  if (width * height === 4) return piecesOf(parseLayout(draft.goal))[0]?.id;
  return freeLetter(draft, width === height ? [] : GENERALS[width > height ? "lying" : "upright"]);
}

export const cellsOf = (piece: Piece): Point[] => piece.shape.map((offset) => add(piece, offset));

/** The layout with something else in some cells. */
export function filled(layout: Layout, points: readonly Point[], content: string): Layout {
  const cells = [...layout.cells];
  for (const { x, y } of points) cells[y * layout.columns + x] = content;
  return { ...layout, cells };
}

/** The layout with a piece's cells emptied. Its rules stay. */
export const lifted = (layout: Layout, id: string): Layout => filled(layout, pointsOf(layout, id), EMPTY);

export function remove(draft: Draft, id: string): Draft {
  return { ...draft, position: formatLayout(lifted(parseLayout(draft.position), id)) };
}

/** The layout with a piece lifted from wherever it was and put down, or undefined if it has no room. */
export function withPiece(layout: Layout, piece: Piece): Layout | undefined {
  return fits(layout, piece, piece) ? filled(lifted(layout, piece.id), cellsOf(piece), piece.id) : undefined;
}

export function put(draft: Draft, piece: Piece): Draft | undefined {
  const layout = withPiece(parseLayout(draft.position), piece);
  return layout && { ...draft, position: formatLayout(layout) };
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
