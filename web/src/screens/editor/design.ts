import {
  cellAt,
  EMPTY,
  findPiece,
  formatLayout,
  type Layout,
  type Piece,
  parseLayout,
  piecesOf,
  pointAt,
  WALL,
} from "../../board/layout";
import type { Draft } from "./draft";
import { cellsOf, lifted } from "./placing";

/** A draft of blocks, read for changing. */
export interface Design {
  board: Layout;
  goal: Layout;
}

export const designOf = (draft: Draft): Design => ({
  board: parseLayout(draft.position),
  goal: parseLayout(draft.goal),
});

/** Rules about pieces that are gone are left out. */
function written(layout: Layout): string {
  const present = (ids: readonly string[]) => ids.filter((id) => layout.cells.includes(id));
  const [pass = [], horizontal = [], vertical = [], any = []] = (
    ["pass", "horizontal", "vertical", "any"] as const
  ).map((rule) => present(layout[rule]));
  return formatLayout({ ...layout, pass, horizontal, vertical, any });
}

export function withDesign(draft: Draft, { board, goal }: Design): Draft {
  return { ...draft, position: written(board), goal: written(goal), design: true };
}

/** A list of pieces with one of them in it, or not. */
export function including(ids: readonly string[], id: string, included: boolean): string[] {
  return [...ids.filter((other) => other !== id), ...(included ? [id] : [])];
}

export function withoutPiece({ board, goal }: Design, id: string): Design {
  return { board: lifted(board, id), goal: lifted(goal, id) };
}

/** The places of the goal whose pieces are not on the board. */
export function orphanPlaces({ board, goal }: Design): Piece[] {
  return piecesOf(goal).filter(({ id }) => !findPiece(board, id));
}

function resizedLayout(layout: Layout, columns: number, rows: number): Layout {
  const inside = ({ x, y }: { x: number; y: number }) => x < columns && y < rows;
  const cut = piecesOf(layout).filter((piece) => !cellsOf(piece).every(inside));
  const kept = cut.reduce((rest, { id }) => lifted(rest, id), layout);
  const next = { ...layout, columns, rows, gates: layout.gates.filter(inside) };
  const cells = Array.from({ length: columns * rows }, (_, index) => {
    const at = pointAt(next, index);
    return at.x < layout.columns && at.y < layout.rows ? cellAt(kept, at) : EMPTY;
  });
  return { ...next, cells };
}

/** Adds or cuts cells at the right and the bottom. A piece or a place that would be cut is taken off whole. */
export function resized({ board, goal }: Design, columns: number, rows: number): Design {
  return { board: resizedLayout(board, columns, rows), goal: resizedLayout(goal, columns, rows) };
}

/** How many pieces, places, walls and gates a design has. */
export function countOfParts({ board, goal }: Design): number {
  const walls = board.cells.filter((cell) => cell === WALL);
  return [piecesOf(board), piecesOf(goal), walls, board.gates].flat().length;
}
