import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { browsers } from "./build/browsers.ts";
import { brush } from "./build/brush.ts";
import { catalogues } from "./build/catalogues.ts";
import { engine } from "./build/engine.ts";
import { licences, pageDependencies, siteDependencies } from "./build/licences.ts";
import { siteBudget, sitePage } from "./build/site.ts";

const icon = (purpose: string, side: number) => ({
  src: `icons/${purpose}-${side}.png`,
  sizes: `${side}x${side}`,
  type: "image/png",
  purpose,
});

const installable = VitePWA({
  // src/site/updates.ts registers the service worker, and decides when a new one takes over.
  injectRegister: false,
  registerType: "prompt",
  includeManifestIcons: false,
  manifestFilename: "manifest.json",
  manifest: {
    name: "华容道 Huarong Dao",
    short_name: "华容道",
    description: "Huarong Dao 华容道: the classic sliding blocks and the number puzzle.",
    start_url: "./",
    scope: "./",
    display: "standalone",
    theme_color: "#f6efe0",
    background_color: "#f6efe0",
    categories: ["games", "education"],
    icons: [icon("any", 192), icon("any", 512), icon("maskable", 512)],
  },
  workbox: {
    globPatterns: ["**/*"],
    globIgnores: ["manifest.json"], // the plugin adds it
    maximumFileSizeToCacheInBytes: 8 << 20,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    // Screens are named after the #, so other paths are the host's own; chat apps add to the query.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
  },
});

// Compiling and packing the engine is most of the build, and needs no warning.
const checks = { bundlerTimings: false };

// The offline page. Its names carry hashes, so that no cache can mix two releases.
export default defineConfig({
  base: "./",
  plugins: [
    browsers(),
    catalogues(),
    brush(),
    sitePage(),
    licences(siteDependencies, pageDependencies),
    installable,
    siteBudget(),
  ],
  worker: { plugins: () => [engine()], rolldownOptions: { checks } },
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    // Some hosts hide files whose names begin with an underscore.
    rolldownOptions: {
      checks,
      output: { chunkFileNames: ({ name }) => `assets/${name.replace(/^_+/, "")}-[hash].js` },
    },
  },
});
