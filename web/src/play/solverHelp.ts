import { computed, signal } from "@preact/signals";
import { call } from "../api/client";
import type { Hint, Walkthrough } from "../api/types";
import { report } from "../ui/Notice";
import type { LiveGame } from "./liveGame";
import { Playback } from "./playback";

const STEP_MS = 550;

/** A solution being played: `position` is where its move number `next` starts. */
interface ShownSolution {
  moves: Walkthrough["moves"];
  next: number;
  position: string;
}

/** Hints and solutions. Each is for one position, and disappears when the position changes. */
export class SolverHelp {
  readonly thinking = signal(false);
  private readonly lastHint = signal<(Hint & { revealed: boolean }) | null>(null);
  private readonly lastSolution = signal<ShownSolution | null>(null);
  readonly hint = computed(() => this.ifCurrent(this.lastHint.value));
  readonly solution = computed(() => this.ifCurrent(this.lastSolution.value));
  readonly playback = new Playback({
    wait: () => (this.solution.value && !this.live.paused.value ? STEP_MS : undefined),
    advance: () => this.live.schedule(() => this.playNext()),
  });
  private request?: { abort: AbortController; key: string };
  private askedTwice = false;

  constructor(private readonly live: LiveGame) {
    // A restart clears the "assisted" mark, so no help may stay on the screen after one.
    live.onJump = () => this.stop();
  }

  /** The first request names the piece, the second shows its move. */
  askHint(): void {
    this.live.schedule(() => {
      const shown = this.hint.value;
      if (shown) {
        this.lastHint.value = { ...shown, revealed: true };
        return;
      }
      this.askedTwice = this.request?.key === this.requestKey("game.hint");
      if (this.askedTwice) return;
      void this.ask("game.hint", (hint) => {
        this.lastHint.value = { ...hint, revealed: this.askedTwice };
      });
    });
  }

  solve(): void {
    this.live.schedule(() => {
      void this.ask("game.solve", ({ moves, position }) => {
        this.lastSolution.value = { moves, position, next: 0 };
        this.playback.play();
      });
    });
  }

  /** Cancels the search, and clears the hint or the solution. */
  stop(): void {
    this.request?.abort.abort();
    this.request = undefined;
    this.thinking.value = false;
    this.playback.pause();
    this.lastSolution.value = null;
    this.lastHint.value = null;
  }

  private ifCurrent<T extends { position: string }>(help: T | null): T | null {
    return help?.position === this.live.position.value && !this.live.won.value ? help : null;
  }

  private requestKey(operation: string): string {
    return `${operation} ${this.live.position.value}`;
  }

  private async ask<O extends "game.hint" | "game.solve">(
    operation: O,
    use: (answer: O extends "game.hint" ? Hint : Walkthrough) => void,
  ): Promise<void> {
    this.stop();
    if (this.live.won.value || this.live.paused.value) return;
    const request = { abort: new AbortController(), key: this.requestKey(operation) };
    const { signal } = request.abort;
    this.request = request;
    this.thinking.value = true;
    try {
      // The engine answers for the position that it has stored, which may be another tab's.
      this.live.sync();
      await this.live.outbox.settled();
      const answer = await call(operation, { game: this.live.game.value.id }, signal);
      if (!signal.aborted) use(answer as Parameters<typeof use>[0]);
      this.live.sync();
    } catch (error) {
      if (!signal.aborted && !this.live.won.value) report(error);
    }
    if (this.request !== request) return;
    this.request = undefined;
    this.thinking.value = false;
  }

  private playNext(): void {
    const solution = this.solution.value;
    const move = solution?.moves[solution.next];
    if (!solution || !move || this.live.paused.value) return;
    this.live.move(move);
    this.lastSolution.value = { ...solution, next: solution.next + 1, position: this.live.position.value };
  }
}
