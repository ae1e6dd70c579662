import { batch, computed, signal } from "@preact/signals";
import { call } from "../../api/client";
import type { Demonstration } from "../../api/types";
import { say } from "../../i18n";
import { Playback } from "../../play/playback";
import type { Attempt } from "./attempt";

const MOVE_MS = 550;
/** How long a new sentence stands before its first move. */
const READING_MS = 2200;

/** One move, and the step that it belongs to. */
interface Frame {
  step: Demonstration;
  move: string;
}

/** "Show me": plays the lesson's technique from wherever the player is. */
export class Demo {
  private readonly show = signal<{ from: number; frames: Frame[]; next: number } | null>(null);
  readonly active = computed(() => this.show.value !== null);
  /** What is about to be played; undefined once all was shown. */
  readonly frame = computed(() => this.show.value?.frames[this.show.value.next]);
  readonly playback = new Playback({ wait: () => this.wait(), advance: () => this.advance() });
  /** Why the steps that were asked for have not come. */
  readonly error = signal<unknown>();
  private asking?: AbortController;

  constructor(private readonly attempt: Attempt) {}

  begin(): void {
    this.leave();
    if (this.attempt.passed.value) this.attempt.rewind(0);
    void this.ask();
  }

  async ask(): Promise<void> {
    const { attempt } = this;
    this.asking?.abort();
    const asking = new AbortController();
    this.asking = asking;
    try {
      const { steps } = await call("lesson.show", attempt.request, asking.signal);
      const frames = steps.flatMap((step) => step.moves.map((move) => ({ step, move })));
      if (asking.signal.aborted) return;
      this.error.value = undefined;
      if (frames.length === 0) return;
      this.show.value = { from: attempt.turns.value.length, frames, next: 0 };
      this.playback.play();
    } catch (error) {
      if (!asking.signal.aborted) this.error.value = error;
    }
  }

  /** Stops, and leaves the board as it is for the player to go on. */
  stop(): void {
    this.asking?.abort();
    this.error.value = undefined;
    this.playback.pause();
    this.show.value = null;
  }

  /** Stops, and puts the board back as the player left it. */
  leave(): void {
    batch(() => {
      if (this.show.value) this.attempt.rewind(this.show.value.from);
      this.stop();
    });
  }

  private wait(): number | undefined {
    const [show, frame] = [this.show.value, this.frame.value];
    if (!show || !frame) return undefined;
    const before = show.frames[show.next - 1];
    return before && say(before.step.text) === say(frame.step.text) ? MOVE_MS : READING_MS;
  }

  private advance(): void {
    const [show, frame] = [this.show.value, this.frame.value];
    if (!show || !frame) return;
    batch(() => {
      this.attempt.play(frame.move, true);
      this.show.value = { ...show, next: show.next + 1 };
    });
  }
}
