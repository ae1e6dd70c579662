import { ApiError, type Transport } from "../api/transport";
import type { Failure } from "../api/types";
import type { Order, Report } from "./protocol";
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

function hear({ data: news }: MessageEvent<Report>): void {
  if ("stopped" in news) stop(news.stopped);
  else if ("unsaved" in news) unsaved.value = news.unsaved;
  else if ("response" in news) waiting.get(news.id)?.resolve(JSON.parse(news.response));
  else waiting.get(news.id)?.reject(new ApiError((JSON.parse(news.failure) as Failure).error, news.retry));
}

function send(order: Order): void {
  if (!worker) {
    worker = new Worker(new URL("./worker.ts", import.meta.url));
    worker.onmessage = hear;
    worker.onerror = (event) => {
      event.preventDefault();
      stop(event.message ?? "Worker");
    };
  }
  worker.postMessage(order);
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
