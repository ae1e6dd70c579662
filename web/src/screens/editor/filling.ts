import { EMPTY, formatLayout, type Layout, parseLayout } from "../../board/layout";
import { type Draft, UNKNOWN } from "./draft";

/** Every tile of a board in order, and the blank last. */
export function tilesOf({ cells }: Layout): string[] {
  return cells.map((_, index) => (index + 1 < cells.length ? String(index + 1) : EMPTY));
}

/**
 * Puts a tile in a cell. If it was on the board already, the two cells swap, so that no tile is ever
 * there twice. The last cell fills itself.
 */
export function fill(draft: Draft, index: number, tile: string): Draft {
  const layout = parseLayout(draft.position);
  const cells = layout.cells.map((cell) => (cell === tile ? (layout.cells[index] ?? UNKNOWN) : cell));
  cells[index] = tile;
  const [last, another] = tilesOf(layout).filter((other) => !cells.includes(other));
  if (last !== undefined && another === undefined) cells[cells.indexOf(UNKNOWN)] = last;
  return { ...draft, position: formatLayout({ ...layout, cells }) };
}

/** The first cell from here on that is still to be entered, going round at the end. */
export function nextUnknown({ cells }: Layout, from = 0): number | undefined {
  return [cells.indexOf(UNKNOWN, from), cells.indexOf(UNKNOWN)].find((index) => index >= 0);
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
