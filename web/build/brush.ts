import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import type { Plugin } from "vite";
import { languages, readCatalogue, repository } from "./catalogues.ts";

const modules = join(repository, "web/node_modules");
const source = join(modules, "@fontsource/lxgw-wenkai");
const levels = join(repository, "internal/levels");

/** Messages drawn in brush type have one of these words as a part of their id. */
const brushed = /(^|\.)(title|piece|pack|level)(\.|$)/;

function levelData(): string[] {
  return readdirSync(levels)
    .filter((name) => /\.(json|tsv)$/.test(name))
    .map((name) => readFileSync(join(levels, name), "utf8"));
}

function characters(): string {
  const ascii = Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i));
  const messages = languages
    .flatMap((language) => Object.entries(readCatalogue(language)))
    .filter(([id]) => brushed.test(id))
    .map(([, text]) => JSON.stringify(text));
  return [...new Set([...ascii, "×·", ...messages, ...levelData()].join(""))].sort().join("");
}

/** Subsetting the font takes seconds, so the result is kept until the characters change. */
async function cutFont(): Promise<string> {
  const text = characters();
  const folder = join(modules, ".cache/brush", createHash("sha256").update(text).digest("hex"));
  const file = join(folder, "brush.woff2");
  if (existsSync(file)) return file;
  const whole = readFileSync(join(source, "files/lxgw-wenkai-latin-500-normal.woff"));
  const draft = `${file}.${process.pid}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(draft, await subsetFont(whole, text, { targetFormat: "woff2" }));
  renameSync(draft, file);
  return file;
}

/** Provides LXGW WenKai, cut down to the characters in use, as "brush.woff2", with its licence. */
export function brush(): Plugin {
  return {
    name: "brush",
    apply: "build",
    config: async () => ({ resolve: { alias: { "brush.woff2": await cutFont() } } }),
    generateBundle() {
      const licence = readFileSync(join(source, "LICENSE"));
      this.emitFile({ type: "asset", fileName: "assets/brush-LICENSE.txt", source: licence });
    },
  };
}
