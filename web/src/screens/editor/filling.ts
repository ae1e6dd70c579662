import { EMPTY, formatLayout, type Layout, parseLayout } from "../../board/layout";
import { type Draft, UNKNOWN } from "./draft";

/** Every tile of a board in order, and the blank last. */
export function tilesOf({ cells }: Layout): string[] {
  return cells.map((_, index) => (index + 1 < cells.length ? String(index + 1) : EMPTY));
}

export function missingTiles(layout: Layout): string[] {
  return tilesOf(layout).filter((tile) => !layout.cells.includes(tile));
}

/** The cells whose tile is in another cell too. */
export function repeatedCells({ cells }: Layout): number[] {
  return cells.flatMap((cell, index) =>
    cell !== UNKNOWN && cells.indexOf(cell) !== cells.lastIndexOf(cell) ? [index] : [],
  );
}

/**
 * Puts a tile in a cell, even if it is on the board already: only the player knows which of the two
 * is wrong. The last cell fills itself, once only one tile can be meant.
 */
export function fill(draft: Draft, index: number, tile: string): Draft {
  const layout = parseLayout(draft.position);
  const cells = layout.cells.map((cell, at) => (at === index ? tile : cell));
  const [last, another] = missingTiles({ ...layout, cells });
  const filled = cells.map((cell) => (cell === UNKNOWN && another === undefined ? (last ?? cell) : cell));
  return { ...draft, position: formatLayout({ ...layout, cells: filled }) };
}

/** Exchanges a tile with the one in a cell. */
export function swap(draft: Draft, index: number, tile: string): Draft {
  const layout = parseLayout(draft.position);
  const cells = layout.cells.map((cell) => (cell === tile ? (layout.cells[index] ?? UNKNOWN) : cell));
  cells[index] = tile;
  return { ...draft, position: formatLayout({ ...layout, cells }) };
}

/** The first cell from here on that is still to be entered, going round at the end, or else a repeated one. */
export function nextCell(layout: Layout, from = 0): number | undefined {
  const unknown = [layout.cells.indexOf(UNKNOWN, from), layout.cells.indexOf(UNKNOWN)];
  return unknown.find((index) => index >= 0) ?? repeatedCells(layout).at(-1);
}

/**
 * Reads a number key by key. It is entered as soon as no further digit could follow, and until then
 * is `rest`. Any key that is no digit ends it.
 */
export function typeDigit(typed: string, key: string, highest: number): { entered: string[]; rest: string } {
  const isDigit = /^\d$/.test(key);
  if (!isDigit) return { entered: typed ? [typed] : [], rest: "" };
  const number = Number(typed + key);
  if (number > highest) {
    const next = typed ? typeDigit("", key, highest) : { entered: [], rest: "" };
    return { entered: typed ? [typed, ...next.entered] : [], rest: next.rest };
  }
  if (number > 0 && number * 10 <= highest) return { entered: [], rest: String(number) };
  return { entered: [number ? String(number) : EMPTY], rest: "" };
}
