import type { Failure, Message } from "./types";

/** Carries one operation to the engine. It rejects with an ApiError, or with the reason of an abort. */
export type Transport = (operation: string, request: unknown, signal?: AbortSignal) => Promise<unknown>;

export class ApiError extends Error {
  /** The operation that failed. */
  operation?: string;

  constructor(
    readonly reason: Message,
    /** The engine was out of reach or at fault, so the same request may work later. */
    readonly retry: boolean,
  ) {
    super(reason.id);
  }
}

export const worthRetrying = (error: unknown) => !(error instanceof ApiError) || error.retry;

/** The engine could not be reached or timed out, so any other request would fail too. */
export const isUnanswered = (error: unknown) =>
  error instanceof ApiError && ["page.unreachable", "page.timeout"].includes(error.reason.id);

export const overHttp: Transport = async (operation, request, signal) => {
  let response: Response;
  let body: unknown;
  try {
    response = await fetch(`api/v1/${operation}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
      signal,
    });
    body = await response.json();
  } catch {
    signal?.throwIfAborted();
    throw new ApiError({ id: "page.unreachable" }, true);
  }
  if (response.ok) return body;
  // A phone whose token is stale keeps its moves until it has a new one.
  throw new ApiError((body as Failure).error, response.status >= 500 || response.status === 401);
};
