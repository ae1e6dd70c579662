import { signal } from "@preact/signals";

const SPEEDS = [1, 2, 4, 16, 0.5];

interface Reel {
  /** How long until the next step at normal speed; undefined at the end. */
  wait(): number | undefined;
  advance(): void;
}

/** Steps through a solution or a replay by itself, with pause, step and speed. */
export class Playback {
  readonly playing = signal(false);
  readonly speed = signal(1);
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly reel: Reel) {}

  play(): void {
    clearTimeout(this.timer);
    const wait = this.reel.wait();
    this.playing.value = wait !== undefined;
    if (wait === undefined) return;
    this.timer = setTimeout(() => {
      this.reel.advance();
      if (this.playing.value) this.play();
    }, wait / this.speed.value);
  }

  pause(): void {
    clearTimeout(this.timer);
    this.playing.value = false;
  }

  toggle(): void {
    if (this.playing.value) this.pause();
    else this.play();
  }

  step(): void {
    this.pause();
    if (this.reel.wait() !== undefined) this.reel.advance();
  }

  changeSpeed(): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + 1] ?? 1;
    if (this.playing.value) this.play();
  }
}
