import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import type { Spot } from "../support/board.ts";
import { onPath } from "../support/onPath.ts";
import type { Browser } from "./browser.ts";

export const hasWebKit = ["WebKitWebDriver", "xvfb-run", "xauth"].every((name) => onPath(name));

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK's small browser, which has no background services, on a virtual screen and over WebDriver. */
export async function openWebKit(home: string): Promise<Browser> {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    // A process group of its own, so that the screen and the browser end with it.
    detached: true,
    stdio: "ignore",
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "en_US.UTF-8", NO_AT_BRIDGE: "1" },
  });
  const stop = () => driver.pid && driver.exitCode === null && process.kill(-driver.pid);

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async function connect(): Promise<string> {
    await expect(() => send("GET", "/status")).toPass({ timeout: 20_000, intervals: [100] });
    return (await send("POST", "/session", { capabilities: {} })).sessionId;
  }

  const session = await connect().catch((error) => {
    stop();
    throw error;
  });
  const command = (name: string, body = {}) => send("POST", `/session/${session}/${name}`, body);
  const move = ([x, y]: Spot) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  const button = (type: string) => ({ type, button: 0 });
  return {
    goto: (url) => command("url", { url }),
    reload: () => command("refresh"),
    evaluate: (script, argument = "") =>
      command("execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] }),
    drag(from, to) {
      const actions = [move(from), button("pointerDown"), move(to), button("pointerUp")];
      return command("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    close: async () => stop(),
  };
}
