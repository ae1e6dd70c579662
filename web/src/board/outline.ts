import { add, type Point, same } from "./layout";

const SIDES: readonly { from: Point; along: Point; outward: Point }[] = [
  { from: { x: 0, y: 0 }, along: { x: 1, y: 0 }, outward: { x: 0, y: -1 } },
  { from: { x: 1, y: 0 }, along: { x: 0, y: 1 }, outward: { x: 1, y: 0 } },
  { from: { x: 1, y: 1 }, along: { x: -1, y: 0 }, outward: { x: 0, y: 1 } },
  { from: { x: 0, y: 1 }, along: { x: 0, y: -1 }, outward: { x: -1, y: 0 } },
];

type Edge = (typeof SIDES)[number];

/** The closed loops of cell edges round a shape and its holes, the shape on their right. */
function loopsOf(shape: readonly Point[]): Edge[][] {
  const key = ({ x, y }: Point) => `${x},${y}`;
  const cells = new Set(shape.map(key));
  const edges = shape.flatMap((cell) =>
    SIDES.filter(({ outward }) => !cells.has(key(add(cell, outward)))).map((side) => ({
      ...side,
      from: add(cell, side.from),
    })),
  );
  const loops: Edge[][] = [];
  while (edges.length > 0) {
    const loop: Edge[] = [];
    for (let edge = edges[0]; edge; ) {
      loop.push(...edges.splice(edges.indexOf(edge), 1));
      const end = add(edge.from, edge.along);
      edge = edges.find(({ from }) => same(from, end));
    }
    loops.push(loop);
  }
  return loops;
}

/** An SVG path round any shape, in cells, drawn in by `inset` and with rounded corners. */
export function outline(shape: readonly Point[], inset: number, radius = 0.1): string {
  const rounded = (edge: Edge, before: Edge): string[] => {
    if (same(edge.along, before.along)) return [];
    const x = edge.from.x - inset * (edge.outward.x + before.outward.x);
    const y = edge.from.y - inset * (edge.outward.y + before.outward.y);
    const at = (way: Point, by: number) => `${(x + way.x * by).toFixed(3)} ${(y + way.y * by).toFixed(3)}`;
    return [`${at(before.along, -radius)}Q${at(edge.along, 0)} ${at(edge.along, radius)}`];
  };
  return loopsOf(shape)
    .map((loop) => loop.flatMap((edge, index) => rounded(edge, loop.at(index - 1) ?? edge)))
    .map((corners) => `M${corners.join("L")}Z`)
    .join("");
}
