import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";

const web = join(import.meta.dirname, "../..");

/** Builds the offline page, unless HUARONG_SITE names one. */
export default async function buildSite() {
  if (process.env.HUARONG_SITE) return;
  const kept = process.env.HUARONG_TEST_DIR;
  const outDir = kept ? join(kept, "site") : mkdtempSync(join(tmpdir(), "huarong-site-"));
  await build({
    root: web,
    configFile: join(web, "vite.site.config.ts"),
    logLevel: "warn",
    build: { outDir },
  });
  process.env.HUARONG_SITE = outDir;
  return () => kept || rmSync(outDir, { recursive: true });
}
