import { useRef } from "preact/hooks";
import { add, type Point, same } from "../../board/layout";

/** The path continued to a cell in steps of one side, since a quick finger skips cells. */
function extended(path: readonly Point[], to: Point): Point[] {
  const longer = [...path];
  for (let at = path.at(-1) ?? to; !same(at, to); longer.push(at)) {
    const [dx, dy] = [to.x - at.x, to.y - at.y];
    at = add(at, Math.abs(dx) >= Math.abs(dy) ? { x: Math.sign(dx), y: 0 } : { x: 0, y: Math.sign(dy) });
  }
  return longer;
}

/** Follows the cells that a drag passes, until it is `done`. A drag that is cancelled, or was a tap, ends with none. */
export type OnDrag = (path: readonly Point[], done: boolean) => void;

/** Gathers a stroke of a pointer or of the arrow keys. One that stays in its cell is a tap. */
export function useStroke(onTap: (cell: Point) => void, onDrag?: OnDrag) {
  const path = useRef<readonly Point[]>([]);
  return {
    isBegun: () => path.current.length > 0,
    begin(cell: Point) {
      path.current = [cell];
    },
    reach(cell: Point) {
      const last = path.current.at(-1);
      if (!last || same(last, cell)) return;
      path.current = extended(path.current, cell);
      onDrag?.(path.current, false);
    },
    end(cancelled = false) {
      const whole = path.current;
      const [first, second] = whole;
      path.current = [];
      if (first) onDrag?.(cancelled || !second ? [] : whole, true);
      if (first && !second && !cancelled) onTap(first);
    },
  };
}
