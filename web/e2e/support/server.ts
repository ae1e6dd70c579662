import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** The real program, serving from a data folder of its own. */
export class Server {
  readonly home = mkdtempSync(join(tmpdir(), "huarong-home-"));
  url = "";
  /** Settles with the exit status when the process ends. */
  exited: Promise<number | null> = Promise.resolve(null);
  private child?: ChildProcess;
  private readonly binary = process.env.HUARONG_BINARY ?? "huarong";
  private readonly env = { ...process.env, HUARONG_HOME: this.home };

  /** Starts on a free port, and after a stop on the same port again. */
  async start(): Promise<void> {
    const address = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const child = spawn(this.binary, ["serve", "--no-open", "--addr", address], { env: this.env });
    let errors = "";
    child.stderr.on("data", (text) => {
      errors += text;
    });
    this.child = child;
    this.exited = once(child, "close").then(([status]) => status);
    const firstLine = once(createInterface(child.stdout), "line").then(([line]) => String(line));
    const link = /http:\/\/\S+/.exec(await Promise.race([firstLine, this.exited.then(() => "")]));
    if (!link) throw new Error(`The server printed no link: ${errors}`);
    this.url = link[0];
  }

  /** Ends the process as a crash would. */
  async stop(): Promise<void> {
    this.child?.kill("SIGKILL");
    await this.exited;
  }

  /** Runs a command on the same data and returns its output. */
  run(...args: string[]): string {
    return execFileSync(this.binary, args, { env: this.env, encoding: "utf8" });
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.home, { recursive: true });
  }
}
