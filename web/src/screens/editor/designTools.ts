import {
  cellAt,
  contains,
  EMPTY,
  findPiece,
  isGate,
  type Layout,
  type Piece,
  type Point,
  pieceAt,
  piecesOf,
  same,
  WALL,
} from "../../board/layout";
import { type Design, including, orphanPlaces, withoutPiece } from "./design";
import { cellsOf, filled, lifted, withPiece } from "./placing";

/** What the player does with a tool. A tap is a stroke of one cell. */
export interface Stroke {
  /** The cells that were passed, each beside the one before. */
  path: readonly Point[];
  from: Point;
  to: Point;
  /** The name for a new piece. */
  letter: string;
  /** The goal's piece that is ringed. */
  chosen?: string;
}

/** The cells to outline while the stroke lasts, and the design after it, unless it is refused. */
export interface Outcome {
  cells: readonly Point[];
  next?: Design;
  chosen?: string;
}

const shapeOf = (piece: Piece) => JSON.stringify(piece.shape);
const isTap = ({ path }: Stroke) => path.length === 1;
const isFloor = (board: Layout, at: Point) => cellAt(board, at) === EMPTY && !isGate(board, at);
const touches = (a: Point, b: Point) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;

/** A new piece takes the name of a place of its shape that has no piece. */
function withNewPiece(design: Design, cells: readonly Point[], letter: string): [Design, string] {
  const drawn = findPiece(filled(design.board, cells, letter), letter);
  const place = orphanPlaces(design).find((orphan) => drawn && shapeOf(orphan) === shapeOf(drawn));
  const id = place?.id ?? letter;
  const board = {
    ...filled(design.board, cells, id),
    pass: including(design.board.pass, id, Boolean(place)),
  };
  return [{ ...design, board }, id];
}

/** The goal with a piece's place set, or undefined where a wall or another place is in the way. */
function withPlace({ board, goal }: Design, place: Piece): Layout | undefined {
  return cellsOf(place).some((at) => cellAt(board, at) === WALL) ? undefined : withPiece(goal, place);
}

/** Draws a piece, or adds to the one on which the stroke begins. That one's place grows with it if it can. */
function draw(design: Design, { path, from, letter }: Stroke): Outcome {
  const { board, goal } = design;
  const begun = pieceAt(board, from);
  if (!begun && !isFloor(board, from)) return { cells: [from] };
  const cells = begun ? cellsOf(begun) : [from];
  for (const at of path) {
    const isNew = isFloor(board, at) && !cells.some((cell) => same(cell, at));
    if (isNew && cells.some((cell) => touches(cell, at))) cells.push(at);
  }
  if (!begun) return { cells, next: withNewPiece(design, cells, letter)[0] };

  const next = { board: filled(board, cells, begun.id), goal: lifted(goal, begun.id) };
  const [grown, place] = [findPiece(next.board, begun.id), findPiece(goal, begun.id)];
  const moved = grown &&
    place && { ...grown, x: grown.x + place.x - begun.x, y: grown.y + place.y - begun.y };
  return { cells, next: { ...next, goal: (moved && withPlace(next, moved)) ?? next.goal } };
}

function carried(piece: Piece, { from, to }: Stroke): Piece {
  return { ...piece, x: piece.x + to.x - from.x, y: piece.y + to.y - from.y };
}

function move(design: Design, stroke: Stroke): Outcome {
  const held = pieceAt(design.board, stroke.from);
  if (!held) return { cells: [] };
  const piece = carried(held, stroke);
  const board = withPiece(design.board, piece);
  return { cells: cellsOf(piece), next: board && { ...design, board } };
}

function withAxis(design: Design, id: string, axis?: "horizontal" | "vertical"): Design {
  const horizontal = including(design.board.horizontal, id, axis === "horizontal");
  const vertical = including(design.board.vertical, id, axis === "vertical");
  return { ...design, board: { ...design.board, horizontal, vertical } };
}

/** Draws a straight piece that moves along its length. On a piece, it goes to the next of its three ways of moving. */
function car(design: Design, { from, to, letter }: Stroke): Outcome {
  const { board } = design;
  const piece = pieceAt(board, from);
  if (piece) {
    const axes =
      piece.height > piece.width
        ? (["vertical", "horizontal"] as const)
        : (["horizontal", "vertical"] as const);
    const axis = axes[axes.findIndex((each) => board[each].includes(piece.id)) + 1];
    return { cells: cellsOf(piece), next: withAxis(design, piece.id, axis) };
  }
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const lying = Math.abs(dx) >= Math.abs(dy);
  const cells = Array.from({ length: Math.abs(lying ? dx : dy) + 1 }, (_, i) =>
    lying ? { x: from.x + i * Math.sign(dx), y: from.y } : { x: from.x, y: from.y + i * Math.sign(dy) },
  ).filter((at) => contains(board, at));
  if (cells.length < 2 || !cells.every((at) => isFloor(board, at))) return { cells };
  return { cells, next: withAxis(...withNewPiece(design, cells, letter), lying ? "horizontal" : "vertical") };
}

/** Builds walls, or takes them down if the stroke begins on one. */
function wall(design: Design, { path, from }: Stroke): Outcome {
  const { board, goal } = design;
  const removing = cellAt(board, from) === WALL;
  const cells = path.filter((at) =>
    removing
      ? contains(board, at) && cellAt(board, at) === WALL
      : isFloor(board, at) && cellAt(goal, at) === EMPTY,
  );
  if (cells.length === 0) return { cells: [from] };
  return { cells, next: { goal, board: filled(board, cells, removing ? EMPTY : WALL) } };
}

function withoutGates(board: Layout, cells: readonly Point[]): Layout {
  return { ...board, gates: board.gates.filter((gate) => !cells.some((at) => same(at, gate))) };
}

/** A piece that stands on a gate keeps its right to cross. */
function withPass(board: Layout, id: string, passes: boolean): Layout {
  const onGate = board.gates.some((at) => cellAt(board, at) === id);
  return { ...board, pass: including(board.pass, id, passes || onGate) };
}

/** Draws gates, which are at first for the goal's pieces, or removes them. On a piece, it changes whether that may cross. */
function gate(design: Design, stroke: Stroke): Outcome {
  const { board, goal } = design;
  const piece = pieceAt(board, stroke.from);
  if (piece && isTap(stroke)) {
    const next = { goal, board: withPass(board, piece.id, !board.pass.includes(piece.id)) };
    return { cells: cellsOf(piece), next: board.gates.length > 0 ? next : undefined };
  }
  const removing = isGate(board, stroke.from);
  const cells = stroke.path.filter((at) => (removing ? isGate(board, at) : isFloor(board, at)));
  if (cells.length === 0) return { cells: [stroke.from] };
  if (removing) return { cells, next: { goal, board: withoutGates(board, cells) } };
  const added = cells.filter((at, index) => cells.findIndex((other) => same(other, at)) === index);
  const pass = board.pass.length > 0 ? board.pass : piecesOf(goal).map(({ id }) => id);
  return { cells, next: { goal, board: { ...board, gates: [...board.gates, ...added], pass } } };
}

/** Carries a piece's place, which stays on the board and in a car's lane. A tap chooses a place, and a second removes it. */
function target(design: Design, stroke: Stroke): Outcome {
  const { board, goal } = design;
  const held = pieceAt(board, stroke.from) ?? pieceAt(goal, stroke.from);
  if (!held) return { cells: [] };
  const { id } = held;
  if (isTap(stroke) && findPiece(goal, id)) {
    const removed = { board: withPass(board, id, false), goal: lifted(goal, id) };
    return { cells: [], next: stroke.chosen === id ? removed : design, chosen: id };
  }
  const within = (value: number, most: number) => Math.max(0, Math.min(value, most));
  const { x, y } = carried(held, stroke);
  const lane = findPiece(board, id) ?? held;
  const place = {
    ...held,
    x: board.vertical.includes(id) ? lane.x : within(x, board.columns - held.width),
    y: board.horizontal.includes(id) ? lane.y : within(y, board.rows - held.height),
  };
  const others = orphanPlaces(design).reduce((rest, orphan) => lifted(rest, orphan.id), goal);
  const next = withPlace({ board, goal: others }, place);
  const passing = findPiece(goal, id) ? board : withPass(board, id, true);
  return { cells: cellsOf(place), next: next && { board: passing, goal: next }, chosen: id };
}

/** Takes the topmost thing off each cell: a piece with its place, a wall, a gate or a place. */
function erase(design: Design, { path }: Stroke): Outcome {
  const cells = path.filter((at) => contains(design.board, at));
  let next = design;
  for (const at of cells) {
    const { board, goal } = next;
    const [piece, place] = [pieceAt(design.board, at), pieceAt(design.goal, at)];
    if (piece) next = withoutPiece(next, piece.id);
    else if (!isFloor(design.board, at))
      next = { goal, board: withoutGates(filled(board, [at], EMPTY), [at]) };
    else if (place) next = { board, goal: lifted(goal, place.id) };
  }
  return { cells, next };
}

export const TOOLS = { draw, car, move, wall, gate, goal: target, erase };

export type Tool = keyof typeof TOOLS;
