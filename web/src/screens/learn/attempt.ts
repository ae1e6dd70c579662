import { batch, computed, type Signal, signal } from "@preact/signals";
import { call } from "../../api/client";
import type { Advice, LessonAttempt, OpenedLesson } from "../../api/types";
import { formatLayout, parseLayout } from "../../board/layout";
import { playMoves } from "../../board/moves";
import { soundMove, soundWin } from "../../sound";
import { player } from "../../state/session";
import { savedMoves, saveMoves } from "./savedMoves";

export const CLAIM = "claim";

export const swapMove = (first: string, second: string) => `swap ${first} ${second}`;

function positionAfter(position: string, move: string): string | undefined {
  if (move === CLAIM) return position;
  const [, first, second] = move.split(" ");
  if (!first || !second) return playMoves(position, [move]);
  const layout = parseLayout(position);
  const partners = { [first]: second, [second]: first };
  return formatLayout({ ...layout, cells: layout.cells.map((cell) => partners[cell] ?? cell) });
}

interface Turn {
  move: string;
  position: string;
  /** "Show me" made it. */
  shown: boolean;
}

/** The moves on one board of a lesson. They show at once, and the engine's advice follows. */
export class Attempt {
  readonly turns = signal<readonly Turn[]>([]);
  readonly position = computed(() => this.turns.value.at(-1)?.position ?? this.opened.start);
  readonly advice: Signal<Advice>;
  /** The turns that `advice` is about. */
  private readonly advised = signal(this.turns.peek());
  readonly awaitingAdvice = computed(() => this.advised.value !== this.turns.value);
  /** The player's own move reached the aim, and was not undone. */
  readonly passed = computed(() => {
    const last = this.advised.value.at(-1);
    return this.advice.value.reached && last?.shown === false && this.turns.value.includes(last);
  });
  readonly error = signal<unknown>();
  private asking = false;

  constructor(readonly opened: OpenedLesson) {
    this.advice = signal(opened.advice);
    for (const move of savedMoves(opened)) this.add(move, false);
    void this.fetchAdvice();
  }

  get request(): LessonAttempt {
    const { lesson, start } = this.opened;
    return { lesson, start, moves: this.turns.value.map(({ move }) => move) };
  }

  play(move: string, shown = false): void {
    if (!this.add(move, shown)) return;
    if (!shown) saveMoves(this.opened, this.request.moves);
    soundMove();
    void this.fetchAdvice();
  }

  /** Takes back all but the first `count` moves. */
  rewind(count: number): void {
    if (count < 0 || count >= this.turns.value.length) return;
    this.turns.value = this.turns.value.slice(0, count);
    saveMoves(this.opened, this.request.moves);
    void this.fetchAdvice();
  }

  /** One request is out at a time, and the next holds whatever was played meanwhile. */
  async fetchAdvice(): Promise<void> {
    if (this.asking) return;
    this.asking = true;
    try {
      while (this.awaitingAdvice.value) {
        const turns = this.turns.value;
        const request = { ...this.request, player: player.value.id, shown: turns.at(-1)?.shown };
        const advice = await call("lesson.try", request);
        if (turns === this.turns.value) this.applyAdvice(advice);
      }
    } catch (error) {
      this.error.value = error;
    } finally {
      this.asking = false;
    }
  }

  private add(move: string, shown: boolean): boolean {
    const position = positionAfter(this.position.value, move);
    if (position) this.turns.value = [...this.turns.value, { move, position, shown }];
    return position !== undefined;
  }

  private applyAdvice(advice: Advice): void {
    const hadPassed = this.passed.value;
    batch(() => {
      // A fast player may have moved on after reaching the aim. Those moves are dropped.
      this.turns.value = this.turns.value.slice(0, advice.played);
      this.advised.value = this.turns.value;
      this.advice.value = advice;
      this.error.value = undefined;
    });
    if (!this.passed.value) return;
    saveMoves(this.opened, []);
    if (!hadPassed) soundWin();
  }
}
