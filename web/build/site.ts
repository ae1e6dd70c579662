import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { repository } from "./catalogues.ts";

const icons = join(repository, "web/src/site/icons");
const limit = 2_500_000;

const policy = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Turns index.html into that of the offline page, whose host may send no headers of note. */
export function sitePage(): Plugin {
  return {
    name: "site-page",
    transformIndexHtml: {
      order: "pre",
      handler: (html) => ({
        html: html
          .replace("/src/main.tsx", "/src/site/main.tsx")
          .replace(
            /<meta charset.*/,
            `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`,
          ),
        tags: [
          { tag: "meta", attrs: { name: "referrer", content: "same-origin" }, injectTo: "head" },
          {
            tag: "link",
            attrs: { rel: "apple-touch-icon", href: "icons/apple-touch.png" },
            injectTo: "head",
          },
        ],
      }),
    },
    generateBundle() {
      for (const name of readdirSync(icons)) {
        this.emitFile({ type: "asset", fileName: `icons/${name}`, source: readFileSync(join(icons, name)) });
      }
    },
  };
}

/** Fails the build when all its files together, gzipped, pass the limit. */
export function siteBudget(): Plugin {
  let folder = "";
  return {
    name: "site-budget",
    enforce: "post",
    writeBundle({ dir = "" }) {
      folder = dir;
    },
    // After the service worker has been written.
    closeBundle: {
      order: "post",
      sequential: true,
      handler() {
        if (!folder) return;
        const total = readdirSync(folder, { recursive: true, withFileTypes: true })
          .filter((entry) => entry.isFile())
          .reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);
        const report = `the whole site is ${total} bytes gzipped; the limit is ${limit}`;
        if (total > limit) this.error(report);
        this.info(report);
      },
    },
  };
}
