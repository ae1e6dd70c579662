import { fits, routeTo } from "./blocks";
import { directionOf, STEP } from "./directions";
import { add, type Layout, type Piece, type Point } from "./layout";
import { blockMove } from "./moves";

/** Just past the middle, so that a pointer exactly between two cells settles on one. */
const HALFWAY = 0.5001;

/** The two parts of a vector, the longer first. */
function axes({ x, y }: Point): Point[] {
  const parts = [
    { x, y: 0 },
    { x: 0, y },
  ];
  return Math.abs(x) >= Math.abs(y) ? parts : parts.reverse();
}

/** A block that follows a pointer, round corners too, and never through another piece. */
export class Drag {
  /** The nearest cell that the block's corner has reached. */
  cell: Point;
  /** Where the corner is drawn, between cells. */
  shown: Point;

  constructor(
    readonly layout: Layout,
    readonly piece: Piece,
    private readonly pressedAt: Point,
  ) {
    this.cell = { x: piece.x, y: piece.y };
    this.shown = this.cell;
  }

  follow(pointer: Point): void {
    const wanted = {
      x: this.piece.x + pointer.x - this.pressedAt.x,
      y: this.piece.y + pointer.y - this.pressedAt.y,
    };
    const remaining = () => ({ x: wanted.x - this.cell.x, y: wanted.y - this.cell.y });
    for (let next = this.step(remaining()); next; next = this.step(remaining())) this.cell = next;
    const offsets = [remaining(), ...axes(remaining())].filter(
      ({ x, y }) => Math.abs(x) <= HALFWAY && Math.abs(y) <= HALFWAY,
    );
    this.shown = offsets.map((offset) => add(this.cell, offset)).find(this.isFree) ?? this.cell;
  }

  /** The corner to go round between two places, when the straight line would cut a neighbour. */
  bend(from: Point, to: Point): Point | undefined {
    const free = [
      { x: to.x, y: from.y },
      { x: from.x, y: to.y },
    ].filter(this.isFree);
    return free.length === 1 ? free[0] : undefined;
  }

  /** The whole drag as one move; none if it ends where it began. */
  move(): string | undefined {
    const path = routeTo(this.layout, this.piece, this.cell)?.path ?? [];
    return path.length > 0 ? blockMove(this.piece.id, path) : undefined;
  }

  private step(remaining: Point): Point | undefined {
    return axes(remaining)
      .filter(({ x, y }) => Math.abs(x + y) > HALFWAY)
      .map((part) => add(this.cell, STEP[directionOf(part)]))
      .find(this.isFree);
  }

  private readonly isFree = ({ x, y }: Point): boolean =>
    [Math.floor, Math.ceil].every((across) =>
      [Math.floor, Math.ceil].every((down) => fits(this.layout, this.piece, { x: across(x), y: down(y) })),
    );
}
