import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const limit = 150_000;

/**
 * Fails the build when a first visit could download more than the limit, gzipped. It counts the page,
 * its styles, its scripts with all that they import at once, and the largest language; not the font.
 */
export function budget(): Plugin {
  return {
    name: "budget",
    writeBundle(_, bundle) {
      const size = (name: string) => {
        const file = bundle[name];
        return gzipSync(file.type === "chunk" ? file.code : file.source).length;
      };
      const names = Object.keys(bundle);
      const first = new Set(names.filter((name) => /\.(html|css)$/.test(name) || bundle[name].isEntry));
      for (const name of first) {
        for (const imported of bundle[name].imports ?? []) first.add(imported);
      }
      const language = Math.max(...names.filter((name) => name.includes("catalogue")).map(size));
      const total = [...first].reduce((sum, name) => sum + size(name), language);
      const report = `the first load is ${total} bytes gzipped; the limit is ${limit}`;
      if (total > limit) this.error(report);
      this.info(report);
    },
  };
}
