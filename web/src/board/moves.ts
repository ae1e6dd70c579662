import { fits } from "./blocks";
import { type Direction, STEP } from "./directions";
import {
  add,
  cellAt,
  EMPTY,
  findPiece,
  formatLayout,
  type Layout,
  type Piece,
  type Point,
  parseLayout,
  pieceAt,
} from "./layout";
import { runStart } from "./tiles";

/** One move on a board: the block and its path, or the far tile of a run and one step for each tile. */
export interface Move {
  readonly piece: Piece;
  readonly path: readonly Direction[];
}

export function blockMove(id: string, path: readonly Direction[]): string {
  return `${id}:${path.join("")}`;
}

function readPath(text: string): Direction[] {
  return [...text.matchAll(/([UDLR])(\d*)/g)].flatMap(([, letter, times]) =>
    Array<Direction>(Number(times || 1)).fill(letter as Direction),
  );
}

/** The corner of a piece before, during and after a path. */
export function cornersAlong(from: Point, path: readonly Direction[]): Point[] {
  const corners: Point[] = [{ x: from.x, y: from.y }];
  for (const direction of path) corners.push(add(corners.at(-1) ?? from, STEP[direction]));
  return corners;
}

/** Reads "b:DR" or "R2". There is no answer for a move that the board does not allow. */
export function readMove(layout: Layout, text: string): Move | undefined {
  // A block may itself be named ":".
  const colon = text.lastIndexOf(":");
  const path = readPath(text.slice(colon + 1));
  if (!path[0]) return undefined;
  if (layout.kind === "tiles") {
    const tile = pieceAt(layout, runStart(layout, path[0], path.length));
    return tile && { piece: tile, path };
  }
  const piece = findPiece(layout, text.slice(0, colon));
  const clear = piece && cornersAlong(piece, path).every((corner) => fits(layout, piece, corner));
  return clear ? { piece, path } : undefined;
}

/** The piece's corner after the move. */
export function destination(layout: Layout, { piece, path }: Move): Point {
  return cornersAlong(piece, path)[layout.kind === "tiles" ? 1 : path.length] ?? piece;
}

function applyMove(layout: Layout, move: Move): Layout {
  const { piece, path } = move;
  const cells = layout.cells.map((cell) => (cell === piece.id ? EMPTY : cell));
  const put = (at: Point, id: string) => {
    cells[at.y * layout.columns + at.x] = id;
  };
  if (layout.kind === "tiles") {
    cornersAlong(piece, path).reduce((from, to) => {
      put(to, cellAt(layout, from));
      return to;
    });
  } else {
    const corner = destination(layout, move);
    for (const offset of piece.shape) put(add(corner, offset), piece.id);
  }
  return { ...layout, cells };
}

/** The position after the moves, or undefined if the board does not allow one of them. */
export function playMoves(position: string, moves: readonly string[]): string | undefined {
  let layout = parseLayout(position);
  for (const text of moves) {
    const move = readMove(layout, text);
    if (!move) return undefined;
    layout = applyMove(layout, move);
  }
  return formatLayout(layout);
}
