import { computed, signal } from "@preact/signals";
import type { OpenedLesson } from "../../api/types";
import { Attempt, swapMove } from "./attempt";
import { Demonstrator } from "./demonstrator";

type Phase = "playing" | "passed" | "showing" | "watched";

/** One board of a lesson on the screen. Whatever the player does ends "show me". */
export class Sitting {
  readonly attempt: Attempt;
  readonly demonstrator: Demonstrator;
  /** The tiles lifted out for a swap; null while tiles slide as usual. */
  readonly lifted = signal<readonly string[] | null>(null);
  readonly phase = computed((): Phase => {
    if (this.demonstrator.active.value) return this.demonstrator.frame.value ? "showing" : "watched";
    return this.attempt.passed.value ? "passed" : "playing";
  });
  /** A board on which tiles may be swapped stays open to experiments after its aim is reached. */
  readonly open = computed(
    () => this.phase.value !== "watched" && (this.phase.value !== "passed" || this.opened.tool === "swap"),
  );

  constructor(readonly opened: OpenedLesson) {
    this.attempt = new Attempt(opened);
    this.demonstrator = new Demonstrator(this.attempt);
  }

  readonly move = (move: string): void => {
    if (!this.open.value) return;
    this.takeOver();
    this.attempt.play(move);
  };

  readonly pick = (tile: string): void => {
    const [first] = this.lifted.value ?? [];
    if (first && first !== tile) this.move(swapMove(first, tile));
    else this.lifted.value = first ? [] : [tile];
  };

  toggleSwap(): void {
    this.demonstrator.stop();
    this.lifted.value = this.lifted.value ? null : [];
  }

  rewind(count: number): void {
    this.takeOver();
    this.attempt.rewind(count);
  }

  undo(): void {
    this.rewind(this.attempt.turns.value.length - 1);
  }

  show(): void {
    this.lifted.value = null;
    this.demonstrator.begin();
  }

  /** Asks again for whatever the engine has not answered. */
  retry(): void {
    void this.attempt.consult();
    if (this.demonstrator.trouble.value) void this.demonstrator.ask();
  }

  takeOver(): void {
    this.demonstrator.stop();
    this.lifted.value = null;
  }
}
