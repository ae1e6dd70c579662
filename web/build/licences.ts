import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { repository } from "./catalogues.ts";
import { enginePackage, go } from "./engine.ts";

type Dependency = [name: string, folder: string];

const web = join(repository, "web");
const npmPackage = (name: string): Dependency => [name, join(web, "node_modules", name)];

/** The Rust code in the Brotli decoder. Its package has no notices for it, but has the Apache licence's text. */
const decoderCrates: Dependency[] = [
  ["brotli-decompressor, alloc-stdlib, alloc-no-stdlib", join(web, "build/brotli-crates")],
  [
    "wasm-bindgen, console_error_panic_hook, cfg-if, once_cell, dlmalloc, the Rust standard library",
    join(web, "node_modules/brotli-dec-wasm"),
  ],
];

/** The npm packages whose code is in the page. */
export function pageDependencies(): Dependency[] {
  const lock: { packages: Record<string, { dev?: boolean }> } = JSON.parse(
    readFileSync(join(web, "package-lock.json"), "utf8"),
  );
  return Object.entries(lock.packages)
    .filter(([path, { dev }]) => path && !dev)
    .map(([path]) => npmPackage(path.replace("node_modules/", "")));
}

/** What the offline page adds: the engine's modules, ours among them, Go, and the workers' libraries. */
export function siteDependencies(): Dependency[] {
  const modules = go("list", "-deps", "-f", "{{with .Module}}{{.Path}}\t{{.Dir}}{{end}}", enginePackage);
  return [
    ...[...new Set(modules.split("\n"))].filter(Boolean).map((line) => line.split("\t") as Dependency),
    // From a module of the Go project, since some installations of Go leave their licence out.
    ["Go", go("list", "-f", "{{.Module.Dir}}", "golang.org/x/text/language")],
    npmPackage("brotli-dec-wasm"),
    ...decoderCrates,
    ...["core", "precaching", "routing", "strategies"].map((part) => npmPackage(`workbox-${part}`)),
  ];
}

function notice([name, folder]: Dependency): string {
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence in ${folder}`);
  return `${name}\n${"=".repeat(name.length)}\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
}

/** Writes the licences of the dependencies in a bundle. The font's is a file of its own, beside the font. */
export function licences(...lists: (() => Dependency[])[]): Plugin {
  return {
    name: "licences",
    generateBundle() {
      const source = lists.flatMap((list) => list().map(notice)).join("\n\n");
      this.emitFile({ type: "asset", fileName: "assets/LICENSES.txt", source });
    },
  };
}
