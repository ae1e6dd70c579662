import { t } from "../i18n";
import { openSides, routeTo } from "./blocks";
import { type Direction, directionOf, WORD } from "./directions";
import {
  cellAt,
  EMPTY,
  isGate,
  type Layout,
  type Piece,
  type Point,
  pieceAt,
  piecesOf,
  rowsOf,
  same,
  WALL,
} from "./layout";

/** Names a piece by its id. */
export type Namer = (id: string) => string;

const list = (words: readonly string[]) => words.join(t("board.comma"));
const place = ({ x, y }: Point) => ({ Row: y + 1, Column: x + 1 });

export function sayPath(path: readonly Direction[]): string {
  return list(path.map((direction) => t(`board.way.${WORD[direction]}`)));
}

function sayCellContent(layout: Layout, at: Point, name: Namer): string {
  const cell = cellAt(layout, at);
  if (cell === EMPTY) return isGate(layout, at) ? t("board.gate") : t("board.gap");
  return cell === WALL ? t("board.wall") : name(cell);
}

export function sayPlace(piece: Piece, name: Namer): string {
  return t("board.at", { Name: name(piece.id), ...place(piece) });
}

export function sayBlock(layout: Layout, piece: Piece, name: Namer): string {
  const open = openSides(layout, piece);
  const rules = (["horizontal", "vertical", "pass"] as const).filter((rule) =>
    layout[rule].includes(piece.id),
  );
  const described = t("board.described", {
    Place: sayPlace(piece, name),
    Width: piece.width,
    Height: piece.height,
    Freedom: open.length > 0 ? t("board.free", { Ways: sayPath(open) }) : t("board.stuck"),
  });
  return [described, ...rules.map((rule) => t(`board.rule.${rule}`))].join(" ");
}

export function sayCell(layout: Layout, at: Point, name: Namer): string {
  const piece = pieceAt(layout, at);
  if (piece) return sayBlock(layout, piece, name);
  return t("board.at", { Name: sayCellContent(layout, at, name), ...place(at) });
}

export function sayRows(layout: Layout, name: Namer): string[] {
  return rowsOf(layout).map((row, y) =>
    t("board.row", { Row: y + 1, Cells: list(row.map((_, x) => sayCellContent(layout, { x, y }, name))) }),
  );
}

/** The move between two positions, whoever made it: the player, undo or the solver. */
export function sayChange(before: Layout, after: Layout, name: Namer): string {
  const now = new Map(piecesOf(after).map((piece) => [piece.id, piece]));
  const moved = piecesOf(before)
    .map((from) => ({ from, to: now.get(from.id) ?? from }))
    .filter(({ from, to }) => !same(from, to));
  const ways = moved.map(({ from, to }) => ({ x: to.x - from.x, y: to.y - from.y }));
  const [first, way] = [moved[0], ways[0]];
  if (!first || !way) return "";
  const isRun = after.kind === "tiles" && ways.every((other) => same(other, way));
  const route = moved.length === 1 ? routeTo(before, first.from, first.to) : undefined;
  const path = isRun ? [directionOf(way)] : route?.path;
  if (!path) return t("board.changed");
  const Name = list(moved.map(({ from }) => name(from.id)));
  return t("board.moved", { Name, Ways: sayPath(path), ...place(first.to) });
}
