import { ApiError, type Transport } from "../api/transport";
import type { Failure } from "../api/types";
import type { FromWorker, ToWorker } from "./protocol";
import { unsaved } from "./storage";

const waiting = new Map<number, { resolve(response: unknown): void; reject(error: unknown): void }>();
let worker: Worker | undefined;
let calls = 0;

/** The next call starts another worker, which finds all that was stored. */
function stop(cause: string): void {
  worker?.terminate();
  worker = undefined;
  const error = new ApiError({ id: "site.stopped", args: { Cause: cause } }, true);
  for (const { reject } of waiting.values()) reject(error);
}

function receive({ data: message }: MessageEvent<FromWorker>): void {
  if ("stopped" in message) stop(message.stopped);
  else if ("unsaved" in message) unsaved.value = message.unsaved;
  else if ("response" in message) waiting.get(message.id)?.resolve(JSON.parse(message.response));
  else
    waiting
      .get(message.id)
      ?.reject(new ApiError((JSON.parse(message.failure) as Failure).error, message.retry));
}

function send(message: ToWorker): void {
  if (!worker) {
    worker = new Worker(new URL("./worker.ts", import.meta.url));
    worker.onmessage = receive;
    worker.onerror = (event) => {
      event.preventDefault();
      stop(event.message ?? "Worker");
    };
  }
  worker.postMessage(message);
}

export const overWorker: Transport = async (operation, request, signal) => {
  signal?.throwIfAborted();
  const id = ++calls;
  const abort = () => {
    waiting.get(id)?.reject(signal?.reason);
    send({ id, cancel: true });
  };
  signal?.addEventListener("abort", abort);
  try {
    return await new Promise((resolve, reject) => {
      waiting.set(id, { resolve, reject });
      send({ id, operation, request: JSON.stringify(request) });
    });
  } finally {
    waiting.delete(id);
    signal?.removeEventListener("abort", abort);
  }
};
