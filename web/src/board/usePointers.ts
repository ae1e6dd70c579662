import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Input } from "./input";
import type { Layout, Point } from "./layout";

/** Passes on the pointers over the field, in cells, and follows a pressed one anywhere. */
export function usePointers(
  field: RefObject<HTMLElement | null>,
  { columns, rows }: Layout,
  send: (act: (input: Input) => void) => void,
): void {
  useLayoutEffect(() => {
    const element = field.current;
    if (!element) return;
    const mounted = new AbortController();
    const on = <K extends keyof HTMLElementEventMap>(
      name: K,
      listener: (event: HTMLElementEventMap[K]) => void,
    ) => element.addEventListener(name, listener, { signal: mounted.signal });
    const locate = (event: MouseEvent, box = element.getBoundingClientRect()): Point => ({
      x: ((event.clientX - box.left) / box.width) * columns,
      y: ((event.clientY - box.top) / box.height) * rows,
    });

    on("pointerdown", (event) => {
      if (event.button !== 0) return;
      const at = locate(event);
      send((input) => input.press(event.pointerId, at));
      if (event.isTrusted) element.setPointerCapture(event.pointerId);
    });
    on("pointermove", (event) => {
      // The browser merges the moves of one frame, and a fast drag may turn a corner among them.
      const joined = event.getCoalescedEvents?.() ?? [];
      const box = element.getBoundingClientRect();
      const points = (joined.length > 0 ? joined : [event]).map((each) => locate(each, box));
      send((input) => {
        for (const at of points) input.movePointer(event.pointerId, at);
      });
    });
    on("pointerup", (event) => {
      const at = locate(event);
      send((input) => input.release(event.pointerId, at));
    });
    for (const name of ["pointercancel", "lostpointercapture"] as const) {
      on(name, (event) => send((input) => input.release(event.pointerId)));
    }
    // The piece drawn under the pointer may be on its way elsewhere, so it must not take the focus.
    on("mousedown", (event) => {
      event.preventDefault();
      element.focus({ preventScroll: true });
    });
    // Chromium takes a flick for a fling even where nothing scrolls, and then swallows the next tap.
    on("touchmove", (event) => event.preventDefault());
    on("contextmenu", (event) => event.preventDefault());
    return () => mounted.abort();
  }, [field, columns, rows, send]);
}
