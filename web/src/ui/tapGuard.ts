import "./tapGuard.css";

/** For this long after a tap, a control that appears under the finger ignores taps for GUARD_MS. */
const WATCH_MS = 1000;
const GUARD_MS = 400;
/** A second tap lands this near to the first, in pixels. */
const REACH = 10;
const AROUND = [
  [0, 0],
  [-REACH, 0],
  [REACH, 0],
  [0, -REACH],
  [0, REACH],
] as const;

/** A board counts as one control, and so does a label with its input. */
function controlOf(element: Element | null): Element | null {
  return element?.closest(".board-field, label") ?? element?.closest("a, button, input, select") ?? null;
}

/** A button whose words change counts as a new control. Digits are ignored, as on the speed button. */
function wordsOf(control: Element): string {
  return control.matches("a, button") ? (control.textContent ?? "").replace(/[\d.]/g, "") : "";
}

function controlsNear({ clientX, clientY }: MouseEvent): Element[] {
  return AROUND.flatMap(([x, y]) => controlOf(document.elementFromPoint(clientX + x, clientY + y)) ?? []);
}

function watch(tap: MouseEvent): void {
  const known = new Map(controlsNear(tap).map((control) => [control, wordsOf(control)]));
  const observer = new MutationObserver(() => {
    for (const control of controlsNear(tap)) {
      if (known.get(control) === wordsOf(control)) continue;
      known.set(control, wordsOf(control));
      control.setAttribute("data-just-appeared", "");
      setTimeout(() => control.removeAttribute("data-just-appeared"), GUARD_MS);
    }
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  const stop = () => observer.disconnect();
  setTimeout(stop, WATCH_MS);
  // The next tap begins a watch of its own.
  addEventListener("pointerdown", stop, { capture: true, once: true });
}

/** Stops a double tap from also pressing a control that its first tap made appear. */
export function guardTaps(): void {
  addEventListener(
    "click",
    (event) => {
      const byPointer = event.detail > 0;
      // Measuring would slow down moves on the board, and a win has a guard of its own.
      const onBoard = event.target instanceof Element && event.target.closest(".board-field");
      if (byPointer && !onBoard) watch(event);
    },
    { capture: true },
  );
}
