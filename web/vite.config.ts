import { defineConfig } from "vitest/config";
import { browsers } from "./build/browsers.ts";
import { brush } from "./build/brush.ts";
import { budget } from "./build/budget.ts";
import { catalogues } from "./build/catalogues.ts";
import { licences, pageDependencies } from "./build/licences.ts";

export default defineConfig({
  base: "./",
  plugins: [browsers(), catalogues(), brush(), licences(pageDependencies), budget()],
  build: {
    emptyOutDir: true,
    // The server's Content-Security-Policy allows no inlined assets.
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    // The bundle is committed, so its names carry no hashes.
    rolldownOptions: {
      output: {
        entryFileNames: "assets/[name].js",
        chunkFileNames: ({ name }) => `assets/${name.replace(/^_+/, "")}.js`,
        assetFileNames: "assets/[name][extname]",
      },
    },
  },
  test: { include: ["src/**/*.test.{ts,tsx}"] },
});
