import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Transport } from "./transport";

beforeEach(() => {
  vi.resetModules();
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

/** A client whose engine answers each operation after the time that `takes` gives, or fails with its error. */
async function connected(takes: (operation: string) => number | Error) {
  const client = await import("./client");
  const asked: string[] = [];
  const engine: Transport = (operation, _, signal) =>
    new Promise((resolve, reject) => {
      asked.push(operation);
      const time = takes(operation);
      if (time instanceof Error) reject(time);
      else setTimeout(() => resolve({ id: "won" }), time);
      signal?.addEventListener("abort", () => reject(signal.reason));
    });
  client.connect(engine);
  return { ...client, asked };
}

async function outcome(request: Promise<unknown>): Promise<unknown> {
  const settled = request.then(
    () => "answered",
    (error: unknown) => error,
  );
  await vi.runAllTimersAsync();
  return settled;
}

const win = { game: "won", from: 0, actions: [{ do: "L", ms: 0 }] };

test("a request that hangs times out, though the engine's download and a search get longer", async () => {
  const { call } = await connected(() => 30_000);
  expect(await outcome(call("hello", {}))).toBe("answered");
  expect(await outcome(call("hello", {}))).toMatchObject({ reason: { id: "page.timeout" }, retry: true });
  expect(await outcome(call("game.hint", { game: "won" }))).toBe("answered");
});

test("kept moves go before any other request, and once", async () => {
  const { call, asked } = await connected(() => 1);
  (await import("./kept")).keep(win);
  await outcome(call("hello", {}));
  await outcome(call("levels", {}));
  expect(asked).toEqual(["game.act", "hello", "levels"]);
});

test("moves that cannot be stored yet stop their game from being given up, and nothing else", async () => {
  const { ApiError } = await import("./client");
  const full = new ApiError({ id: "errors.system" }, true);
  const { call } = await connected((operation) => (operation === "game.act" ? full : 1));
  const { keep, kept } = await import("./kept");
  const { openGame } = await import("../play/openGame");
  keep(win);
  expect(await outcome(call("scores.export", {}))).toBe("answered");
  expect(await outcome(openGame({ size: "3x3", fresh: true }))).toBe(full);
  expect(kept()).toEqual([win]);
});
