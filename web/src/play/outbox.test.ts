import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "../api/client";
import type { ActRequest, Game } from "../api/types";
import { Outbox } from "./outbox";

const unreachable = () => new ApiError({ id: "page.unreachable" }, true);

/** An engine that appends by number, over a connection that loses what `fault` says. */
function connect(fault: (attempt: number) => "request" | "answer" | undefined) {
  const log: string[] = [];
  let attempts = 0;
  const refused = vi.fn();
  const send = async ({ from, actions }: ActRequest) => {
    const lost = fault(attempts++);
    await new Promise((arrive) => setTimeout(arrive, 30));
    if (lost === "request") throw unreachable();
    if (actions.some((action) => action.do === "nonsense")) throw new ApiError({ id: "bad" }, false);
    log.push(...actions.slice(log.length - from).map((action) => action.do));
    if (lost === "answer") throw unreachable();
    return { conflict: false, game: { id: "game", actions: log.length } as Game };
  };
  return { log, refused, outbox: new Outbox({ id: "game", actions: 0 }, { send, answered() {}, refused }) };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("every action arrives once and in order, though requests and answers are lost", async () => {
  const { log, outbox } = connect(
    (attempt) => (["request", undefined, "answer", "answer"] as const)[attempt % 5],
  );
  const actions = Array.from({ length: 200 }, (_, index) => `move ${index}`);
  for (const action of actions) {
    outbox.post(0, action);
    await vi.advanceTimersByTimeAsync(20);
  }
  await vi.runAllTimersAsync();
  expect(log).toEqual(actions);
  expect([outbox.queue.value, outbox.error.value]).toEqual([[], undefined]);
});

test("an error is reported for as long as it lasts", async () => {
  const { outbox } = connect((attempt) => (attempt < 3 ? "request" : undefined));
  outbox.post(0, "R");
  await vi.advanceTimersByTimeAsync(100);
  expect(outbox.error.value).toBeInstanceOf(ApiError);
  await vi.runAllTimersAsync();
  expect(outbox.error.value).toBeUndefined();
});

test("what the engine refuses is not sent again", async () => {
  const { outbox, refused } = connect(() => undefined);
  outbox.post(0, "nonsense");
  await vi.runAllTimersAsync();
  expect(refused).toHaveBeenCalledOnce();
  expect(outbox.queue.value).toEqual([]);
});

test("moves that another request delivered first are no conflict", async () => {
  const log = ["first", "second"];
  const send = async ({ from, actions }: ActRequest) => {
    const conflict = log.length - from > actions.length;
    if (!conflict) log.push(...actions.slice(log.length - from).map((action) => action.do));
    return { conflict, game: { id: "game", actions: log.length } as Game };
  };
  const answered = vi.fn();
  const outbox = new Outbox({ id: "game", actions: 0 }, { send, answered, refused() {} });
  for (const action of ["first", "second", "third"]) outbox.post(0, action);
  await outbox.settled();
  expect(log).toEqual(["first", "second", "third"]);
  expect(answered.mock.calls).toMatchObject([[{ conflict: false }]]);
});
