import type { Plugin } from "vite";
import { fill } from "../src/i18n/fill.ts";
import { languages, readCatalogue } from "./catalogues.ts";

/** The oldest that have all that the page uses. public/old-browser.js tells them from older ones. */
const oldest = { Chrome: "111", Firefox: "121", Safari: "16.4" };

function texts(language: string) {
  const catalogue = readCatalogue(language);
  return { notice: fill(catalogue, "site.old-browser", oldest), close: fill(catalogue, "page.close") };
}

/** Builds for the oldest browsers, and adds the script that warns older ones. */
export function browsers(): Plugin {
  const { Chrome, Firefox, Safari } = oldest;
  return {
    name: "browsers",
    config: () => ({
      build: { target: [`chrome${Chrome}`, `firefox${Firefox}`, `safari${Safari}`, `ios${Safari}`] },
    }),
    transformIndexHtml() {
      const all = JSON.stringify(Object.fromEntries(languages.map((name) => [name, texts(name)])));
      const attrs = { id: "old-browser", src: "./old-browser.js", defer: true, "data-texts": all };
      return [{ tag: "script", attrs, injectTo: "body" }];
    },
  };
}
