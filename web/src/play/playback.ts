import { signal } from "@preact/signals";

const SPEEDS = [1, 2, 4, 16, 0.5];

interface Steps {
  /** How long until the next step at normal speed; undefined at the end. */
  wait(): number | undefined;
  advance(): void;
}

/** Steps through a solution or a replay by itself, with pause, step and speed. */
export class Playback {
  readonly playing = signal(false);
  readonly speed = signal(1);
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly steps: Steps) {}

  play(): void {
    clearTimeout(this.timer);
    const wait = this.steps.wait();
    this.playing.value = wait !== undefined;
    if (wait === undefined) return;
    this.timer = setTimeout(() => {
      this.steps.advance();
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
    if (this.steps.wait() !== undefined) this.steps.advance();
  }

  changeSpeed(): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + 1] ?? 1;
    if (this.playing.value) this.play();
  }
}
