import type { Role } from "../../api/types";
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

/** The generals in the toy's box, in the order in which they come out to stand upright. */
const GENERALS: readonly [letter: string, role: Role][] = [
  ["F", "zhang"],
  ["Z", "zhao"],
  ["M", "ma"],
  ["H", "huang"],
  ["G", "guan"],
];

export function rectangle(id: string, { x, y }: Point, { width, height }: Size): Piece {
  const shape = Array.from({ length: width * height }, (_, i) => ({
    x: i % width,
    y: Math.floor(i / width),
  }));
  return { id, x, y, width, height, shape };
}

/** The letter, and on a classic board the role, that a new piece gets. */
function recruit(draft: Draft, size: Size): [letter: string | undefined, role?: Role] {
  const [layout, goal] = [parseLayout(draft.position), parseLayout(draft.goal)];
  const classic = formatOf(draft) === "classic";
  const area = size.width * size.height;
  // There is one Cao Cao, so placing him again moves him.
  const wanted = piecesOf(goal).find(
    ({ id, width, height }) =>
      width === size.width && height === size.height && (classic || !findPiece(layout, id)),
  );
  if (wanted) return [wanted.id, classic ? "cao" : undefined];

  const isFree = (letter: string) => !layout.cells.includes(letter) && !goal.cells.includes(letter);
  const spare = LETTERS.find(isFree);
  if (!classic) return [spare];
  if (area === 1) return [spare, "soldier"];
  const cast = piecesOf(layout).map(({ id }) => draft.roles[id]);
  const boxed = GENERALS.filter(([, role]) => !cast.includes(role));
  const general = (size.width === 2 && boxed.find(([, role]) => role === "guan")) || boxed[0];
  if (!general) return [spare, "general"];
  return [isFree(general[0]) ? general[0] : spare, general[1]];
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
  const [id, role] = recruit(draft, size);
  if (!id) return undefined;
  return put(
    { ...draft, roles: role ? { ...draft.roles, [id]: role } : draft.roles },
    rectangle(id, corner, size),
  );
}

/** Adds a piece that covers a cell: from there rightward and downward, or else wherever it has room. */
export function placeOver(draft: Draft, cell: Point, size: Size): Draft | undefined {
  return rectangle("", cell, size)
    .shape.map(({ x, y }) => place(draft, { x: cell.x - x, y: cell.y - y }, size))
    .find(Boolean);
}
