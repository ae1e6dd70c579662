import { context } from "./context";
import type { Piece, Point } from "./layout";

/** How long the animation of a move lasts. */
export function slideMs(): number {
  return matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : context.settings().animation_ms;
}

/** In percent of the piece itself, so that resizing the board moves nothing. */
export function transformOf({ width, height }: Pick<Piece, "width" | "height">, at: Point): string {
  return `translate(${(at.x / width) * 100}%, ${(at.y / height) * 100}%)`;
}

/** Animates a piece through the points, ending at the place that its style gives it. */
export function animateThrough(
  element: HTMLElement,
  piece: Piece,
  points: readonly Point[],
  ms: number,
): void {
  for (const running of element.getAnimations()) running.cancel();
  const frames = points.map((at, index) => ({
    transform: transformOf(piece, at),
    offset: index / points.length,
  }));
  element.animate(frames, ms);
}

export function shake(element: HTMLElement): void {
  const still = slideMs() === 0;
  element.animate(
    still ? { opacity: [1, 0.6, 1] } : { translate: ["0", "-4px", "4px", "-3px", "2px", "0"] },
    240,
  );
}
