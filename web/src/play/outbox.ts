import { signal } from "@preact/signals";
import { worthRetrying } from "../api/client";
import { forget, keep } from "../api/kept";
import type { Action, ActRequest, ActResponse, Game } from "../api/types";

const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 2000;

interface Courier {
  send(request: ActRequest): Promise<ActResponse>;
  answered(response: ActResponse): void;
  /** The engine will never take what was queued, which is dropped. */
  refused(error: unknown): void;
}

/** Sends a game's actions behind the player's back: numbered, in order, and again until they arrive. */
export class Outbox {
  readonly queue = signal<readonly Action[]>([]);
  /** Why the last try failed, while the outbox keeps trying. */
  readonly trouble = signal<unknown>();
  private game: string;
  private from: number;
  /** All that is still owed to the engine. */
  private owed?: ActRequest;
  private draining?: Promise<void>;

  constructor(
    { id, actions }: Pick<Game, "id" | "actions">,
    private readonly courier: Courier,
  ) {
    this.game = id;
    this.from = actions;
  }

  /** Without an action it saves the clock, and learns whether the game went on elsewhere. */
  post(ms: number, action?: string): void {
    if (action) this.queue.value = [...this.queue.value, { do: action, ms }];
    this.owe(ms);
    this.draining ??= this.drain();
  }

  /** Settles when everything posted so far has been answered. */
  async settled(): Promise<void> {
    await this.draining;
  }

  private owe(ms?: number): void {
    this.owed = { game: this.game, from: this.from, actions: [...this.queue.value], clock_ms: ms };
    keep(this.owed);
  }

  private async drain(): Promise<void> {
    let wait = FIRST_RETRY_MS;
    while (this.owed) {
      const request = this.owed;
      const outcome = await this.courier.send(request).then(
        (response) => ({ response }),
        (error: unknown) => ({ error }),
      );
      if ("response" in outcome) {
        wait = FIRST_RETRY_MS;
        this.accept(request, outcome.response);
      } else if (worthRetrying(outcome.error)) {
        this.trouble.value = outcome.error;
        await new Promise((resume) => setTimeout(resume, wait));
        wait = Math.min(2 * wait, LONGEST_RETRY_MS);
      } else {
        this.clear();
        this.courier.refused(outcome.error);
      }
    }
    this.draining = undefined;
  }

  private accept(request: ActRequest, response: ActResponse): void {
    // Our later actions may have got there first, as kept moves. Sending them all again will tell.
    const mayBeOurs = response.game.actions <= this.from + this.queue.value.length;
    if (response.conflict && mayBeOurs && response.game.id === this.game && this.owed !== request) return;
    // After a conflict this may be another game: the one that took the place of ours.
    this.game = response.game.id;
    this.from = response.game.actions;
    if (response.conflict || response.game.won || this.owed === request) {
      this.clear();
    } else {
      this.trouble.value = undefined;
      this.queue.value = this.queue.value.slice(request.actions.length);
      this.owe(this.owed?.clock_ms);
    }
    this.courier.answered(response);
  }

  private clear(): void {
    if (this.owed) forget(this.owed);
    this.owed = undefined;
    this.queue.value = [];
    this.trouble.value = undefined;
  }
}
