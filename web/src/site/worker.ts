import "engine:glue";
import engineUrl from "engine:url";
import { Database } from "./database";
import type { Order, Report } from "./protocol";

/** What cmd/huarong-wasm offers. */
interface Engine {
  call(id: number, operation: string, request: string): void;
  cancel(id: number): void;
}

const report = (news: Report) => postMessage(news);

/** The engine is shipped gzipped, since few hosts would compress it, and its type is ours to name. */
async function download(): Promise<Response> {
  const response = await fetch(engineUrl);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const file = await response.blob();
  // Some hosts send a .gz in such a way that the browser has unpacked it already.
  const packed = new Uint8Array(await file.slice(0, 1).arrayBuffer())[0] === 0x1f;
  const code = packed ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file;
  return new Response(code, { headers: { "Content-Type": "application/wasm" } });
}

async function openDatabase(): Promise<Database | undefined> {
  try {
    const database = new Database("huarong");
    await database.connect();
    return database;
  } catch (error) {
    report({ unsaved: (error as Error).name === "VersionError" ? "newer" : "unavailable" });
    return undefined;
  }
}

async function run(started: (engine: Engine) => void): Promise<void> {
  const go = new Go();
  const [{ instance }, database] = await Promise.all([
    WebAssembly.instantiateStreaming(download(), go.importObject),
    openDatabase(),
  ]);
  const host = {
    database,
    started,
    answered: (id: number, response: string) => report({ id, response }),
    failed: (id: number, failure: string, retry: boolean) => report({ id, failure, retry }),
    stoppedSaving: () => report({ unsaved: "full" }),
  };
  Object.assign(globalThis, { host });
  await go.run(instance);
  throw new Error("the engine has ended");
}

const engine = new Promise<Engine>((started) => {
  run(started).catch((error) => report({ stopped: String(error) }));
});

addEventListener("message", async ({ data: order }: MessageEvent<Order>) => {
  const { call, cancel } = await engine;
  if ("cancel" in order) cancel(order.id);
  else call(order.id, order.operation, order.request);
});
addEventListener("unhandledrejection", ({ reason }) => {
  if (reason instanceof WebAssembly.RuntimeError) report({ stopped: String(reason) });
});
