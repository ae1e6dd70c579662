import type { Kind } from "../api/types";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A position or a goal as a grid. It is read from text that Go has checked. */
export interface Layout {
  readonly kind: Kind;
  readonly columns: number;
  readonly rows: number;
  /** In reading order: a piece's letter or number, EMPTY or WALL. */
  readonly cells: readonly string[];
}

/** A block or a tile; x and y are the top-left corner of the box round it. */
export interface Piece extends Point {
  readonly id: string;
  readonly width: number;
  readonly height: number;
  /** Its cells, relative to that corner. */
  readonly shape: readonly Point[];
}

export const EMPTY = "";
export const WALL = "#";

const notation = {
  blocks: { empty: ".", between: "" },
  tiles: { empty: "0", between: " " },
};

export function parseLayout(text: string): Layout {
  const kind = text.includes(" ") ? "tiles" : "blocks";
  const { empty, between } = notation[kind];
  const rows = text.split("/").map((row) => (between ? row.split(between) : [...row]));
  const cells = rows.flat().map((cell) => (cell === empty ? EMPTY : cell));
  return { kind, columns: cells.length / rows.length, rows: rows.length, cells };
}

export function rowsOf({ columns, rows, cells }: Layout): string[][] {
  return Array.from({ length: rows }, (_, y) => cells.slice(y * columns, (y + 1) * columns));
}

export function formatLayout(layout: Layout): string {
  const { empty, between } = notation[layout.kind];
  return rowsOf(layout)
    .map((row) => row.map((cell) => cell || empty).join(between))
    .join("/");
}

export const add = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const same = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
export const cellUnder = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });

export function pointAt(layout: Layout, index: number): Point {
  return { x: index % layout.columns, y: Math.floor(index / layout.columns) };
}

export function contains(layout: Layout, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < layout.columns && y < layout.rows;
}

/** Everything outside the board is wall. */
export function cellAt(layout: Layout, at: Point): string {
  return contains(layout, at) ? (layout.cells[at.y * layout.columns + at.x] ?? WALL) : WALL;
}

export function pointsOf(layout: Layout, content: string): Point[] {
  return layout.cells.flatMap((cell, index) => (cell === content ? [pointAt(layout, index)] : []));
}

function pieceFrom(id: string, points: readonly Point[]): Piece {
  const x = Math.min(...points.map((point) => point.x));
  const y = Math.min(...points.map((point) => point.y));
  const shape = points.map((point) => ({ x: point.x - x, y: point.y - y }));
  const width = Math.max(...shape.map((point) => point.x)) + 1;
  const height = Math.max(...shape.map((point) => point.y)) + 1;
  return { id, x, y, width, height, shape };
}

/** The pieces in reading order. */
export function piecesOf(layout: Layout): Piece[] {
  const points = new Map<string, Point[]>();
  layout.cells.forEach((cell, index) => {
    if (cell === EMPTY || cell === WALL) return;
    points.set(cell, [...(points.get(cell) ?? []), pointAt(layout, index)]);
  });
  return [...points].map(([id, cells]) => pieceFrom(id, cells));
}

export function findPiece(layout: Layout, id: string | null): Piece | undefined {
  if (!id || id === WALL) return undefined;
  const points = pointsOf(layout, id);
  return points.length > 0 ? pieceFrom(id, points) : undefined;
}

export function pieceAt(layout: Layout, at: Point): Piece | undefined {
  return findPiece(layout, cellAt(layout, at));
}

export function isRectangle(piece: Piece): boolean {
  return piece.shape.length === piece.width * piece.height;
}

/** Whether every piece that the goal shows is in its place. */
export function reachesGoal(layout: Layout, goal: Layout): boolean {
  return goal.cells.every((cell, index) => cell === EMPTY || cell === layout.cells[index]);
}
