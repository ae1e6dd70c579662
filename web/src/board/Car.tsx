import type { Piece } from "./layout";
import "./car.css";

/** Where the cab of a lorry begins, back from its front. */
const CAB = 86;

function Saloon() {
  return (
    <>
      <path class="car-body" d="M30 11H160Q194 13 194 42V58Q194 87 160 89H30Q6 89 6 64V36Q6 11 30 11Z" />
      <path class="car-glass" d="M46 21H138Q153 50 138 79H46Q32 50 46 21Z" />
      <rect class="car-roof" x="56" y="27" width="64" height="46" rx="9" />
      <path
        class="car-trim"
        d="M46 21L59 30M46 79L59 70M138 21L117 30M138 79L117 70M132 14l-3-8M132 86l-3 8"
      />
      <path class="car-crease" d="M154 33L180 37M154 67L180 63" />
      <path class="car-lamp" d="M178 21q8 4 10 12M178 79q8-4 10-12" />
      <path class="car-tail" d="M15 21q-4 4-5 11M15 79q-4-4-5-11" />
    </>
  );
}

function Lorry({ length }: { length: number }) {
  const load = length - CAB - 10;
  const ribs = Array.from({ length: Math.floor(load / 22) - 1 }, (_, i) => `M${29 + i * 22} 20V80`);
  return (
    <>
      <g transform={`translate(${length - CAB})`}>
        <rect class="car-wheel" x="-10" y="34" width="20" height="32" />
        <path class="car-body" d="M10 12H58Q80 12 80 34V66Q80 88 58 88H10Q3 88 3 81V19Q3 12 10 12Z" />
        <path class="car-glass" d="M42 24L59 19Q70 50 59 81L42 76Z" />
        <rect class="car-roof" x="10" y="23" width="33" height="54" rx="6" />
        <path class="car-trim" d="M52 14l-3-8M52 86l-3 8" />
        <path class="car-lamp" d="M69 20q5 4 6 11M69 80q5-4 6-11" />
      </g>
      <rect class="car-body" x="6" y="9" width={load} height="82" rx="7" />
      <rect class="car-roof" x="13" y="16" width={load - 14} height="68" rx="3" />
      <path class="car-crease" d={ribs.join("")} />
    </>
  );
}

/** A car from above, or a lorry if it is longer than two cells. It faces right or down, and is drawn in cells. */
export function Car({ piece: { width, height } }: { piece: Piece }) {
  const length = Math.max(width, height) * 100;
  return (
    <g class="car" transform={width > height ? "scale(0.01)" : "matrix(0 0.01 0.01 0 0 0)"}>
      {[28, length - 62].map((x) => (
        <rect key={x} class="car-wheel" x={x} y="5" width="30" height="90" rx="5" />
      ))}
      {length > 200 ? <Lorry length={length} /> : <Saloon />}
    </g>
  );
}
