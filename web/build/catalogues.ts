import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { LANGUAGES } from "../src/api/types.ts";
import type { Catalogue } from "../src/i18n/fill.ts";

export const repository = join(import.meta.dirname, "../..");
const folder = join(repository, "internal/i18n/catalogue");
const prefix = "catalogue:";

export const languages = LANGUAGES;

/** A language's messages, by the name of their file. */
export function readAreas(language: string): Map<string, Catalogue> {
  const read = (name: string) => JSON.parse(readFileSync(join(folder, language, name), "utf8"));
  const names = readdirSync(join(folder, language)).sort();
  return new Map(names.map((name) => [name, read(name)]));
}

/** The messages that the page needs: every area but those of the terminal. */
export function readCatalogue(language: string): Catalogue {
  const areas = [...readAreas(language)].filter(([name]) => !/^(cli|tui)/.test(name));
  return Object.assign({}, ...areas.map(([, messages]) => messages));
}

/** Provides each language as the module "catalogue:<language>", and "catalogue:loaders" to import them. */
export function catalogues(): Plugin {
  return {
    name: "catalogues",
    resolveId: (id) => (id.startsWith(prefix) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${prefix}`)) return null;
      const name = id.slice(prefix.length + 1);
      if (name !== "loaders") return `export default ${JSON.stringify(readCatalogue(name))}`;
      return `export default { ${languages.map((each) => `"${each}": () => import("${prefix}${each}")`)} }`;
    },
  };
}
