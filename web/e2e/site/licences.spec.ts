import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";

test("the licences name each Rust crate whose path is in the Brotli decoder", () => {
  const assets = join(process.env.HUARONG_SITE ?? "", "assets");
  const read = (name = "") => readFileSync(join(assets, name), "latin1");
  const decoder = read(readdirSync(assets).find((name) => /^brotli.*\.wasm$/.test(name)));
  const crates = new Set(decoder.match(/(?<=\/)[a-z_-]+(?=-\d+\.\d+\.\d+\/src)/g));
  expect(crates).toContain("brotli-decompressor");
  const licences = read("LICENSES.txt");
  const named = licences.match(/^.+(?=\n=+\n)/gm)?.flatMap((title) => title.split(", "));
  expect(named).toEqual(expect.arrayContaining([...crates]));
  expect(licences).toContain("Copyright (c) 2016 Dropbox, Inc.");
});
