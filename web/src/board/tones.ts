import palette from "../../../internal/frontend/palette/palette.json";
import "./tones.css";

/** The name of a colour scheme in the palette. An element takes one with `data-tone`. */
export type Tone = keyof typeof palette;

// The Content-Security-Policy forbids a <style> element, but allows a constructed sheet.
const sheet = new CSSStyleSheet();
for (const [tone, { light, deep, lettering }] of Object.entries(palette)) {
  sheet.insertRule(`[data-tone="${tone}"] { --light: ${light}; --deep: ${deep}; --lettering: ${lettering} }`);
}
document.adoptedStyleSheets.push(sheet);
