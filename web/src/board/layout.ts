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
  /** Cells that only the pieces in `pass` may enter. */
  readonly gates: readonly Point[];
  readonly pass: readonly string[];
  /** Pieces that move only left and right. */
  readonly horizontal: readonly string[];
  /** Pieces that move only up and down. */
  readonly vertical: readonly string[];
  /** In a goal, the pieces whose places any piece of the same shape may fill. */
  readonly any: readonly string[];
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

const LETTER_RULES = ["pass", "horizontal", "vertical", "any"] as const;

/** In the notation, a character that is not plain is written like %2F. */
const PLAIN = /[\p{L}*.#]/u;

function parseLetters(text: string): string[] {
  return [...text.matchAll(/%(..)|./g)].map(([letter, code]) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : letter,
  );
}

function formatLetters(letters: readonly string[]): string {
  const escaped = (letter: string) => `%${letter.charCodeAt(0).toString(16).toUpperCase()}`;
  return letters.map((letter) => (PLAIN.test(letter) ? letter : escaped(letter))).join("");
}

const notation = {
  blocks: { empty: ".", parseRow: parseLetters, formatRow: formatLetters },
  tiles: {
    empty: "0",
    parseRow: (row: string) => row.split(" "),
    formatRow: (row: readonly string[]) => row.join(" "),
  },
};

export function parseLayout(text: string): Layout {
  const [grid = "", ...rules] = text.split(";");
  const rule = (name: string) => rules.find((each) => each.startsWith(`${name}=`))?.split("=")[1] ?? "";
  const kind = grid.includes(" ") ? "tiles" : "blocks";
  const { empty, parseRow } = notation[kind];
  const rows = grid.split("/").map(parseRow);
  const cells = rows.flat().map((cell) => (cell === empty ? EMPTY : cell));
  return {
    kind,
    columns: cells.length / rows.length,
    rows: rows.length,
    cells,
    gates: [...rule("gates").matchAll(/r(\d+)c(\d+)/g)].map(([, row, column]) => ({
      x: Number(column) - 1,
      y: Number(row) - 1,
    })),
    pass: parseLetters(rule("pass")),
    horizontal: parseLetters(rule("horizontal")),
    vertical: parseLetters(rule("vertical")),
    any: parseLetters(rule("any")),
  };
}

export function rowsOf({ columns, rows, cells }: Layout): string[][] {
  return Array.from({ length: rows }, (_, y) => cells.slice(y * columns, (y + 1) * columns));
}

/** As Go writes them: in order, and with no `pass` where there is no gate. */
function formatRules(layout: Layout): string {
  const gates = [...layout.gates]
    .sort((a, b) => a.y - b.y || a.x - b.x)
    .map(({ x, y }) => `r${y + 1}c${x + 1}`);
  const rule = (name: string, value: string) => value && `;${name}=${value}`;
  const letterRules = LETTER_RULES.filter((name) => name !== "pass" || gates.length > 0).map((name) =>
    rule(name, formatLetters([...new Set(layout[name])].sort())),
  );
  return rule("gates", gates.join(",")) + letterRules.join("");
}

export function formatLayout(layout: Layout): string {
  const { empty, formatRow } = notation[layout.kind];
  const rows = rowsOf(layout).map((row) => formatRow(row.map((cell) => cell || empty)));
  return rows.join("/") + formatRules(layout);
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

export function isGate(layout: Layout, at: Point): boolean {
  return layout.gates.some((gate) => same(gate, at));
}

/** Whether every place that the goal shows is filled. */
export function reachesGoal(layout: Layout, goal: Layout): boolean {
  const fillsExactly = (id: string) => {
    const filler = layout.cells[goal.cells.indexOf(id)];
    const covers = (cell: string, index: number) => (cell === id) === (layout.cells[index] === filler);
    return filler !== EMPTY && goal.cells.every(covers);
  };
  return (
    goal.cells.every(
      (cell, index) => cell === EMPTY || cell === layout.cells[index] || goal.any.includes(cell),
    ) && goal.any.every(fillsExactly)
  );
}
