import { signal } from "@preact/signals";
import { forget, kept } from "./kept";
import { ApiError, isUnanswered, overHttp, type Transport, worthRetrying } from "./transport";
import { type Operations, SLOW_OPERATIONS } from "./types";

export { ApiError, isUnanswered, worthRetrying } from "./transport";

type Operation = keyof Operations;

const USUAL_MS = 10_000;
const SEARCH_MS = 60_000;
const TRANSFER_MS = 600_000;

let transport: Transport = overHttp;
let downloading = false;

function timeLimit(operation: Operation): number {
  if (downloading || operation === "scores.export" || operation === "scores.import") return TRANSFER_MS;
  return SLOW_OPERATIONS.includes(operation) ? SEARCH_MS : USUAL_MS;
}

/** The latest request that succeeded. */
export const lastSuccess = signal<{ operation: Operation }>();

/** Sends all calls to an engine in the page. Until its first answer it may still be downloading. */
export function connect(other: Transport): void {
  transport = other;
  downloading = true;
}

async function send(operation: Operation, request: unknown, cancelled?: AbortSignal): Promise<unknown> {
  cancelled?.throwIfAborted();
  const waiting = new AbortController();
  const cancel = () => waiting.abort(cancelled?.reason);
  cancelled?.addEventListener("abort", cancel);
  const timer = setTimeout(
    () => waiting.abort(new ApiError({ id: "page.timeout" }, true)),
    timeLimit(operation),
  );
  try {
    const response = await transport(operation, request, waiting.signal);
    downloading = false;
    lastSuccess.value = { operation };
    return response;
  } catch (error) {
    if (error instanceof ApiError) error.operation = operation;
    throw error;
  } finally {
    clearTimeout(timer);
    cancelled?.removeEventListener("abort", cancel);
  }
}

/**
 * Sends the moves that the engine has not acknowledged, from this page or another. Sending twice is safe.
 * Errors in storing them are returned by game, not thrown, so that an export still works.
 */
export async function deliverKept(): Promise<Map<string, unknown>> {
  const unstored = new Map<string, unknown>();
  for (const request of kept()) {
    try {
      await send("game.act", request);
    } catch (error) {
      if (isUnanswered(error)) throw error;
      if (worthRetrying(error)) unstored.set(request.game, error);
    }
    if (!unstored.has(request.game)) forget(request);
  }
  return unstored;
}

/** Asks the engine for one operation, after any kept moves. A time-out is an ApiError worth retrying. */
export async function call<O extends Operation>(
  operation: O,
  request: Operations[O]["request"],
  signal?: AbortSignal,
): Promise<Operations[O]["response"]> {
  if (operation !== "game.act") await deliverKept();
  return (await send(operation, request, signal)) as Operations[O]["response"];
}
