import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import type { Catalogue } from "../src/i18n/fill.ts";

export const repository = join(import.meta.dirname, "../..");
const folder = join(repository, "internal/i18n/catalogue");
const prefix = "catalogue:";

export const languages = readdirSync(folder);

/** The messages that the page needs: every area but those of the terminal. */
export function readCatalogue(language: string): Catalogue {
  const areas = readdirSync(join(folder, language))
    .filter((name) => !/^(cli|tui)/.test(name))
    .sort();
  return Object.assign(
    {},
    ...areas.map((name) => JSON.parse(readFileSync(join(folder, language, name), "utf8"))),
  );
}

/** Offers each language as the module "catalogue:<language>". */
export function catalogues(): Plugin {
  return {
    name: "catalogues",
    resolveId: (id) => (id.startsWith(prefix) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${prefix}`)) return null;
      return `export default ${JSON.stringify(readCatalogue(id.slice(prefix.length + 1)))}`;
    },
  };
}
