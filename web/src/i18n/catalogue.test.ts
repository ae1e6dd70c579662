import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { languages, readAreas, readCatalogue } from "../../build/catalogues";
import { type Catalogue, fill } from "./fill";

const whole = (language: string): Catalogue => Object.assign({}, ...readAreas(language).values());
const forms = (entry: Catalogue[string]) => (typeof entry === "string" ? [entry] : Object.values(entry));

function placeholders(entry: Catalogue[string]): string[] {
  return [...new Set(forms(entry).flatMap((text) => text.match(/\{\{.*?\}\}/g) ?? []))].sort();
}

const english = whole("en");

test.each(languages)("%s has the messages of English, in the same areas", (language) => {
  const ids = (of: string) =>
    [...readAreas(of)].flatMap(([area, messages]) => Object.keys(messages).map((id) => `${area}: ${id}`));
  expect(ids(language).sort()).toEqual(ids("en").sort());
});

test.each(languages)("%s defines no message twice, and none empty", (language) => {
  const entries = [...readAreas(language).values()].flatMap((messages) => Object.entries(messages));
  const ids = entries.map(([id]) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  expect(entries.filter(([, entry]) => !(typeof entry === "string" ? entry : entry.other))).toEqual([]);
});

test.each(languages)("%s has the placeholders of English, and no other template logic", (language) => {
  for (const [id, entry] of Object.entries(whole(language))) {
    expect.soft(placeholders(entry), id).toEqual(placeholders(english[id] ?? ""));
    for (const placeholder of placeholders(entry)) expect.soft(placeholder, id).toMatch(/^\{\{\.\w+\}\}$/);
  }
});

test("every message that the page names is shipped with it", () => {
  const shipped = Object.keys(readCatalogue("en"));
  const folder = join(import.meta.dirname, "..");
  const source = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join("\n");
  // The first argument of t, either side of a choice in it, and the id of a Message.
  const literal =
    /(?:\bt\(\s*(?:[^()"`]*(?:"\w*"\s*)?\?\s*(?:"[\w.]+"\s*:\s*)?)?|\bid: )["`]([^"`\s]+\.[^"`]+)["`]/g;
  const firstChoice = /\bt\([^()]*?\?\s*"([\w.]+\.\w+)"/g;
  // Ids also travel in tables and properties, so any text that begins as an id does is checked too.
  const areas = new Set(Object.keys(english).map((id) => id.split(".")[0]));
  const dotted = /["`](([a-z]+)\.(?:[\w.-]|\$\{[^}]*\})+)["`]/g;
  const storageKey = /\b(readStored|writeStored)\w*(<.*?>)?\("[\w.]+"/g;
  const elsewhere = [...source.replace(storageKey, "").matchAll(dotted)].filter(
    ([, text, area]) => areas.has(area) && !source.includes(`"${text}": { request:`),
  );
  const named = [...source.matchAll(literal), ...source.matchAll(firstChoice), ...elsewhere].map(
    ([, id]) => id,
  );
  expect(named).toContain("menu.title");

  // A part that is filled in as the page runs matches anything; the browser tests look for raw ids.
  const pattern = (id: string) => new RegExp(`^${id.replace(/\$\{.*?\}/g, "[\\w.-]+")}$`);
  expect(named.filter((id) => !shipped.some((known) => pattern(id).test(known)))).toEqual([]);
});

test.each(languages)("%s names no flag of the command line in the page", (language) => {
  const shipped = readCatalogue(language);
  // Only a caller that gives a kind or a size can contradict the board, and the page gives neither.
  const unmet = ["errors.input.not-blocks", "errors.input.not-tiles", "errors.input.other-size"];
  const withFlag = Object.keys(shipped).filter((id) => /--[a-z]/.test(fill(shipped, id)));
  expect(withFlag.filter((id) => !unmet.includes(id))).toEqual([]);
});
