import { onPath } from "./onPath.ts";

/** The browser that CHROMIUM names, or else the first on the PATH. */
export function wholeChromium(): string {
  const found = process.env.CHROMIUM || onPath("chromium", "chromium-browser", "google-chrome");
  if (!found) throw new Error("Install Chromium, or set CHROMIUM to the path of Chromium or Chrome.");
  return found;
}

/** Chromium without its windows and services, where there is one, since a page opens sooner there. */
export function quickChromium(): string {
  return process.env.CHROMIUM || onPath("chromium-headless-shell") || wholeChromium();
}

const disabledFeatures = [
  // Every window would load two hidden pages for its address bar, at a second of work for each test.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // This list replaces Playwright's own. Of that, these keep the browser off the network,
  "AimEnabled",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PreconnectToSearch",
  // and these keep it steady.
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "PaintHolding",
  "ThirdPartyStoragePartitioning",
];

export const chromiumArguments = ["--disable-quic", `--disable-features=${disabledFeatures.join(",")}`];
