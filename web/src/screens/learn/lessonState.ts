import { computed, signal } from "@preact/signals";
import type { OpenedLesson } from "../../api/types";
import { Attempt, swapMove } from "./attempt";
import { Demo } from "./demo";

type Phase = "playing" | "passed" | "showing" | "watched";

/** The state of the lesson screen for one board. Whatever the player does ends "show me". */
export class LessonState {
  readonly attempt: Attempt;
  readonly demo: Demo;
  /** The tiles chosen so far for a swap; null while tiles slide as usual. */
  readonly swapping = signal<readonly string[] | null>(null);
  readonly phase = computed((): Phase => {
    if (this.demo.active.value) return this.demo.frame.value ? "showing" : "watched";
    return this.attempt.passed.value ? "passed" : "playing";
  });
  /** Whether the board takes moves. One on which tiles may be swapped still does after its aim is reached. */
  readonly playable = computed(
    () => this.phase.value !== "watched" && (this.phase.value !== "passed" || this.opened.tool === "swap"),
  );

  constructor(readonly opened: OpenedLesson) {
    this.attempt = new Attempt(opened);
    this.demo = new Demo(this.attempt);
  }

  readonly move = (move: string): void => {
    if (!this.playable.value) return;
    this.stopDemo();
    this.attempt.play(move);
  };

  readonly pick = (tile: string): void => {
    const [first] = this.swapping.value ?? [];
    if (first && first !== tile) this.move(swapMove(first, tile));
    else this.swapping.value = first ? [] : [tile];
  };

  toggleSwap(): void {
    this.demo.stop();
    this.swapping.value = this.swapping.value ? null : [];
  }

  rewind(count: number): void {
    this.stopDemo();
    this.attempt.rewind(count);
  }

  undo(): void {
    this.rewind(this.attempt.turns.value.length - 1);
  }

  show(): void {
    this.swapping.value = null;
    this.demo.begin();
  }

  /** Asks again for whatever the engine has not answered. */
  retry(): void {
    void this.attempt.fetchAdvice();
    if (this.demo.error.value) void this.demo.ask();
  }

  /** Gives the board back to the player, and cancels a swap. */
  stopDemo(): void {
    this.demo.stop();
    this.swapping.value = null;
  }
}
