import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { repository } from "./catalogues.ts";

export const enginePackage = "./cmd/huarong-wasm";

/** Runs the go command for the browser. */
export function go(...args: string[]): string {
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
  return execFileSync("go", args, { cwd: repository, env, encoding: "utf8" }).trim();
}

export const glueFile = () => join(go("env", "GOROOT"), "lib/wasm/wasm_exec.js");

/** Go links again only if the source has changed, and it is packed again only then. */
function compile(): string {
  const folder = join(repository, "web/node_modules/.cache/engine");
  mkdirSync(folder, { recursive: true });
  const [plain, packed, stamp] = ["wasm", "wasm.gz", "sha256"].map((end) => join(folder, `engine.${end}`));
  go("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", plain, enginePackage);
  const code = readFileSync(plain);
  const digest = createHash("sha256").update(code).digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== digest) {
    writeFileSync(packed, gzipSync(code, { level: 9 }));
    writeFileSync(stamp, digest);
  }
  return packed;
}

/** Offers the address of the gzipped engine as "engine:url", and Go's glue as "engine:glue". */
export function engine(): Plugin {
  return {
    name: "engine",
    resolveId(id) {
      if (id === "engine:url") return `${compile()}?url`;
      return id === "engine:glue" ? { id: glueFile(), moduleSideEffects: true } : null;
    },
  };
}
