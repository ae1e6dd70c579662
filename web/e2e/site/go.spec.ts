import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Rolldown } from "vite";
import { glueFile, go } from "../../build/engine.ts";
import { expect, test } from "../support/fixtures.ts";

async function databaseScript(): Promise<string> {
  const entry = join(import.meta.dirname, "../../src/site/database.ts");
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    build: { write: false, lib: { entry, name: "site", formats: ["iife"] } },
  })) as Rolldown.RolldownOutput[];
  return `${output[0].code}; globalThis.Database = site.Database;`;
}

const runTests = `(async () => {
  const go = Object.assign(new Go(), { argv: ["test", "-test.v", "-test.run=^Test"] });
  const status = new Promise((exit) => Object.assign(go, { exit }));
  const { instance } = await WebAssembly.instantiate(await (await fetch("test.wasm")).arrayBuffer(), go.importObject);
  await go.run(instance);
  return status;
})()`;

// The packages that have code for the browser alone, and a test of each that must be seen to pass.
const packages = {
  "records/indexeddb": "TestContract/concurrent_updates",
  "platform/timeslice": "TestABusyLoopMeetsItsDeadline",
  "platform/textfile": "TestEveryEncodingGivesTheSameText",
};

for (const [name, sample] of Object.entries(packages)) {
  test(`the Go tests of ${name} pass in the browser`, async ({ page, site }, info) => {
    test.slow();
    const binary = info.outputPath("test.wasm");
    go("test", "-c", "-vet=off", "-trimpath", "-ldflags=-s -w", "-o", binary, `./internal/${name}`);
    site.serve = (file) => (file === "test.wasm" ? readFileSync(binary) : "");
    const lines: string[] = [];
    page.on("console", (line) => lines.push(line.text()));
    await page.goto("empty.html");
    await page.addScriptTag({ path: glueFile() });
    await page.addScriptTag({ content: await databaseScript() });
    expect(await page.evaluate(runTests), lines.join("\n")).toBe(0);
    expect(lines.join("\n")).toContain(`--- PASS: ${sample}`);
  });
}
