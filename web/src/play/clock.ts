import { signal } from "@preact/signals";

/** A stopwatch. Components that read it are drawn again when it starts, stops or is set, but not as it ticks. */
export class Clock {
  private readonly state = signal<{ ms: number; since?: number }>({ ms: 0 });

  get running(): boolean {
    return this.state.value.since !== undefined;
  }

  read(): number {
    const { ms, since } = this.state.value;
    return Math.round(since === undefined ? ms : ms + performance.now() - since);
  }

  set(ms: number, running: boolean): void {
    this.state.value = { ms, since: running ? performance.now() : undefined };
  }

  run(running: boolean): void {
    if (running !== this.running) this.set(this.read(), running);
  }
}
