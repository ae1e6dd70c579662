import { overHttp, type Transport } from "./transport";
import type { Operations } from "./types";

export { ApiError } from "./transport";

let transport: Transport = overHttp;

/** Sends all calls by another way than HTTP. */
export function connect(other: Transport): void {
  transport = other;
}

/** Asks the engine for one operation. */
export function call<O extends keyof Operations>(
  operation: O,
  request: Operations[O]["request"],
  signal?: AbortSignal,
): Promise<Operations[O]["response"]> {
  return transport(operation, request, signal) as Promise<Operations[O]["response"]>;
}
