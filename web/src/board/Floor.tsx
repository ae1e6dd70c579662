import { useId } from "preact/hooks";
import { STEP } from "./directions";
import { add, contains, type Layout, type Point, pointsOf, WALL } from "./layout";
import { outline } from "./outline";

/** The path round the walls. It runs a cell past the edge, so that a wall there joins the frame. */
export function wallsOutline(layout: Layout, inset: number): string {
  const past = (cells: Point[], steps: Point[], isOutside: (at: Point) => boolean) => [
    ...cells,
    ...cells.flatMap((cell) => steps.map((step) => add(cell, step)).filter(isOutside)),
  ];
  const wide = past(pointsOf(layout, WALL), [STEP.L, STEP.R], (at) => !contains(layout, at));
  return outline(
    past(wide, [STEP.U, STEP.D], ({ y }) => !contains(layout, { x: 0, y })),
    inset,
  );
}

/** Stripes on the floor, drawn in cells. */
export function Gates({ layout: { gates } }: { layout: Layout }) {
  const stripes = useId();
  if (gates.length === 0) return null;
  return (
    <g data-gates>
      <pattern
        id={stripes}
        width="28"
        height="28"
        patternUnits="userSpaceOnUse"
        patternTransform="scale(0.01) rotate(35)"
      >
        <rect width="11" height="28" fill="#c9a266" opacity="0.55" />
      </pattern>
      <path d={outline(gates, 0.07)} fill={`url(#${stripes})`} stroke="#c9a266" stroke-width="0.035" />
    </g>
  );
}
