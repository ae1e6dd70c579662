import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";

const web = join(import.meta.dirname, "../..");

function filesIn(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => statSync(join(folder, name)).isFile());
}

/** Builds the program around a fresh bundle, leaving the committed one alone. */
export default async function buildProgram() {
  if (process.env.HUARONG_BINARY) return;
  const kept = process.env.HUARONG_TEST_DIR;
  const folder = kept ?? mkdtempSync(join(tmpdir(), "huarong-build-"));
  const [committed, fresh] = [join(web, "dist"), join(folder, "dist")];
  await build({ root: web, logLevel: "warn", build: { outDir: fresh } });

  const replacements = Object.fromEntries([
    ...filesIn(committed).map((name) => [join(committed, name), ""]),
    ...filesIn(fresh).map((name) => [join(committed, name), join(fresh, name)]),
  ]);
  const [overlay, binary] = [join(folder, "overlay.json"), join(folder, "huarong")];
  writeFileSync(overlay, JSON.stringify({ Replace: replacements }));
  execFileSync("go", ["build", "-overlay", overlay, "-o", binary, "./cmd/huarong"], {
    cwd: join(web, ".."),
    stdio: "inherit",
  });
  process.env.HUARONG_BINARY = binary;
  return () => kept || rmSync(folder, { recursive: true });
}
