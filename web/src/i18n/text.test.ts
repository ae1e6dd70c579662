import { expect, test } from "vitest";
import { fill } from "./fill";
import { formatTime } from "./format";
import { matchLanguage } from "./languages";

const catalogue = {
  moves: { one: "{{.Count}} move", other: "{{.Count}} moves" },
  won: "{{.Name}} won in {{.Length}}",
};

test("a count chooses the plural form", () => {
  const texts = [0, 1, 2].map((Count) => fill(catalogue, "moves", { Count }));
  expect(texts).toEqual(["0 moves", "1 move", "2 moves"]);
});

test("an argument may be a message, and a name stays text", () => {
  const args = { Name: "{{.Length}} $&", Length: { id: "moves", args: { Count: 81 } } };
  expect(fill(catalogue, "won", args)).toBe("{{.Length}} $& won in 81 moves");
});

test.each([
  [["zh"], "zh-Hans"],
  [["zh-CN", "en"], "zh-Hans"],
  [["zh-Hans-HK"], "zh-Hans"],
  [["zh-TW"], "zh-Hant"],
  [["zh-hk"], "zh-Hant"],
  [["auto", "ja", "zh-Hant", "en"], "zh-Hant"],
  [["en-GB", "zh-CN"], "en"],
  [["de"], "en"],
])("a browser that wants %j reads %s", (wanted, language) => {
  expect(matchLanguage(wanted)).toBe(language);
});

test.each([
  [0, "0:00", "0.00"],
  [12_489, "0:12", "12.48"],
  [59_999, "0:59", "59.99"],
  [252_050, "4:12", "4:12.05"],
  [3_852_000, "1:04:12", "1:04:12.00"],
])("%i ms is %s, or precisely %s", (ms, rough, precise) => {
  expect([formatTime(ms), formatTime(ms, true)]).toEqual([rough, precise]);
});
