import "engine:glue";
import engineUrl from "engine:url";
import loadBrotli, { decompress } from "brotli-dec-wasm/web";
import brotliUrl from "brotli-dec-wasm/web/bg.wasm?url";
import { Database } from "./database";
import type { FromWorker, ToWorker } from "./protocol";

/** What cmd/huarong-wasm offers. */
interface Engine {
  call(id: number, operation: string, request: string): void;
  cancel(id: number): void;
}

const send = (message: FromWorker) => postMessage(message);

async function download(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** The engine is shipped compressed and unpacked here, so that it depends on no host's compression or media types. */
async function instantiate(go: Go): Promise<WebAssembly.Instance> {
  const [packed] = await Promise.all([
    download(engineUrl),
    loadBrotli({ module_or_path: download(brotliUrl) }),
  ]);
  const code = decompress(packed) as Uint8Array<ArrayBuffer>;
  return (await WebAssembly.instantiate(code, go.importObject)).instance;
}

async function openDatabase(): Promise<Database | undefined> {
  try {
    const database = new Database("huarong");
    await database.connect();
    return database;
  } catch (error) {
    send({ unsaved: (error as Error).name === "VersionError" ? "newer" : "unavailable" });
    return undefined;
  }
}

async function run(started: (engine: Engine) => void): Promise<void> {
  const go = new Go();
  const [instance, database] = await Promise.all([instantiate(go), openDatabase()]);
  const host = {
    database,
    started,
    answered: (id: number, response: string) => send({ id, response }),
    failed: (id: number, failure: string, retry: boolean) => send({ id, failure, retry }),
    stoppedSaving: () => send({ unsaved: "full" }),
  };
  Object.assign(globalThis, { host });
  await go.run(instance);
  throw new Error("the engine has ended");
}

const engine = new Promise<Engine>((started) => {
  run(started).catch((error) => send({ stopped: String(error) }));
});

addEventListener("message", async ({ data: message }: MessageEvent<ToWorker>) => {
  const { call, cancel } = await engine;
  if ("cancel" in message) cancel(message.id);
  else call(message.id, message.operation, message.request);
});
addEventListener("unhandledrejection", ({ reason }) => {
  if (reason instanceof WebAssembly.RuntimeError) send({ stopped: String(reason) });
});
