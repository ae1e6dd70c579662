import { batch, computed, signal } from "@preact/signals";
import type { Replay, Stretch } from "../../api/types";
import { playMoves } from "../../board/moves";
import { Playback } from "../../play/playback";
import { soundMove } from "../../sound";
import { positionsOf } from "./positions";

/** The time between moves that were recorded without times. */
const STEP_MS = 600;
/** Moves are replayed at their recorded times, but longer pauses are cut to this. */
const LONGEST_WAIT_MS = 1500;

/** How far the better moves for a stretch have been played. */
interface Branch {
  stretch: Stretch;
  played: number;
}

/** What the board of a review shows: the game after so many moves, or better moves played from there. */
export class ReplayCursor {
  readonly shown = signal(0);
  readonly branch = signal<Branch | null>(null);
  readonly count = computed(() => this.shown.value + (this.branch.value?.played ?? 0));
  readonly position = computed(() => {
    const inGame = this.positionAfter(this.shown.value);
    const branch = this.branch.value;
    return (branch && playMoves(inGame, branch.stretch.better.slice(0, branch.played))) ?? inGame;
  });
  readonly playback = new Playback({ wait: () => this.wait(), advance: () => this.advance() });
  private readonly positionAfter: (count: number) => string;

  constructor(readonly replay: Replay) {
    const moves = replay.moves.map(({ move }) => move);
    this.positionAfter = positionsOf(replay.start, moves);
  }

  seek(count: number): void {
    this.playback.pause();
    batch(() => {
      this.branch.value = null;
      this.shown.value = Math.max(0, Math.min(this.replay.moves.length, count));
    });
  }

  stepBack(): void {
    const branch = this.branch.value;
    this.seek(this.shown.value - (branch ? 0 : 1));
    if (branch?.played) this.branch.value = { ...branch, played: branch.played - 1 };
  }

  playBetter(stretch: Stretch): void {
    this.seek(stretch.from);
    this.branch.value = { stretch, played: 0 };
    this.playback.play();
  }

  /** Goes back to the beginning of whichever line has been played to its end. */
  rewindIfEnded(): void {
    const branch = this.branch.value;
    if (this.wait() !== undefined) return;
    if (branch) this.branch.value = { ...branch, played: 0 };
    else this.seek(0);
  }

  private wait(): number | undefined {
    const branch = this.branch.value;
    if (branch) return branch.played < branch.stretch.better.length ? STEP_MS : undefined;
    const { moves, timed } = this.replay;
    const [last, next] = [moves[this.shown.value - 1], moves[this.shown.value]];
    return next && (last && timed ? Math.min(next.ms - last.ms, LONGEST_WAIT_MS) : STEP_MS);
  }

  private advance(): void {
    const branch = this.branch.value;
    if (branch) this.branch.value = { ...branch, played: branch.played + 1 };
    else this.shown.value++;
    soundMove();
  }
}
