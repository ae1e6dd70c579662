import { computed, signal } from "@preact/signals";
import { call } from "../api/client";
import type { Hint, Walkthrough } from "../api/types";
import { report } from "../ui/Notice";
import type { Match } from "./match";
import { Playback } from "./playback";

const STEP_MS = 550;

/** A solution being played: `position` is where its move number `next` starts. */
interface Tour {
  moves: Walkthrough["moves"];
  next: number;
  position: string;
}

/** Help from the solver. Whatever it offers is for one position, and lapses when the player moves on. */
export class Assistant {
  readonly thinking = signal(false);
  private readonly lastHint = signal<(Hint & { revealed: boolean }) | null>(null);
  private readonly lastTour = signal<Tour | null>(null);
  readonly hint = computed(() => this.ifCurrent(this.lastHint.value));
  readonly tour = computed(() => this.ifCurrent(this.lastTour.value));
  readonly playback = new Playback({
    wait: () => (this.tour.value && !this.match.paused.value ? STEP_MS : undefined),
    advance: () => this.match.schedule(() => this.playNext()),
  });
  private question?: { abort: AbortController; topic: string };
  private askedTwice = false;

  constructor(private readonly match: Match) {
    // Help must not outlast a restart, which takes away the mark.
    match.onJump = () => this.stop();
  }

  /** The first request names the piece, the second shows its move. */
  askHint(): void {
    this.match.schedule(() => {
      const shown = this.hint.value;
      if (shown) {
        this.lastHint.value = { ...shown, revealed: true };
        return;
      }
      this.askedTwice = this.question?.topic === this.topic("game.hint");
      if (this.askedTwice) return;
      void this.ask("game.hint", (hint) => {
        this.lastHint.value = { ...hint, revealed: this.askedTwice };
      });
    });
  }

  solve(): void {
    this.match.schedule(() => {
      void this.ask("game.solve", ({ moves, position }) => {
        this.lastTour.value = { moves, position, next: 0 };
        this.playback.play();
      });
    });
  }

  /** Ends the solver's thinking and its playing. */
  stop(): void {
    this.question?.abort.abort();
    this.question = undefined;
    this.thinking.value = false;
    this.playback.pause();
    this.lastTour.value = null;
    this.lastHint.value = null;
  }

  private ifCurrent<T extends { position: string }>(help: T | null): T | null {
    return help?.position === this.match.position.value && !this.match.won.value ? help : null;
  }

  private topic(operation: string): string {
    return `${operation} ${this.match.position.value}`;
  }

  private async ask<O extends "game.hint" | "game.solve">(
    operation: O,
    use: (answer: O extends "game.hint" ? Hint : Walkthrough) => void,
  ): Promise<void> {
    this.stop();
    if (this.match.won.value || this.match.paused.value) return;
    const question = { abort: new AbortController(), topic: this.topic(operation) };
    const { signal } = question.abort;
    this.question = question;
    this.thinking.value = true;
    try {
      // The engine answers for the position that it has stored, which may be another tab's.
      this.match.sync();
      await this.match.outbox.settled();
      const answer = await call(operation, { game: this.match.game.value.id }, signal);
      if (!signal.aborted) use(answer as Parameters<typeof use>[0]);
      this.match.sync();
    } catch (error) {
      if (!signal.aborted && !this.match.won.value) report(error);
    }
    if (this.question !== question) return;
    this.question = undefined;
    this.thinking.value = false;
  }

  private playNext(): void {
    const tour = this.tour.value;
    const move = tour?.moves[tour.next];
    if (!tour || !move || this.match.paused.value) return;
    this.match.move(move);
    this.lastTour.value = { ...tour, next: tour.next + 1, position: this.match.position.value };
  }
}
