import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/**
 * While a board is zoomed, a pointer that is sliding no piece drags the whole board. The browser
 * cannot do this, since it would decide by the box round a piece, and before the piece is known.
 */
export function usePanning(
  space: RefObject<HTMLElement | null>,
  zoomed: boolean,
  /** Takes a pointer from the pieces, unless it is sliding one. */
  takePointer: (pointer: number) => boolean,
): void {
  useLayoutEffect(() => {
    const element = space.current;
    if (!element || !zoomed) return;
    const mounted = new AbortController();
    const options = { signal: mounted.signal };
    let pressed: { at: PointerEvent; left: number; top: number } | undefined;
    const press = (at: PointerEvent) => {
      pressed = { at, left: element.scrollLeft, top: element.scrollTop };
    };
    const pan = ({ pointerId, buttons, clientX, clientY }: PointerEvent) => {
      if (!buttons || pressed?.at.pointerId !== pointerId || !takePointer(pointerId)) return;
      const { at, left, top } = pressed;
      element.scrollTo(left + at.clientX - clientX, top + at.clientY - clientY);
    };
    element.addEventListener("pointerdown", press, options);
    element.addEventListener("pointermove", pan, options);
    return () => mounted.abort();
  }, [space, zoomed, takePointer]);
}
