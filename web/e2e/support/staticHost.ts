import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const PATH = "/some/sub-path/";
const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

type Body = Buffer | string | undefined;

/** The plainest of hosts: a sub-path, no compression, no headers, and no idea of most types. */
export class StaticHost {
  url = "";
  /** A test may hold back, change, add or withhold a file. */
  serve = (_name: string, file: Body): Body | Promise<Body> => file;

  private readonly server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", this.url);
    const name = pathname.slice(PATH.length) || "index.html";
    const file = await readFile(join(process.env.HUARONG_SITE ?? "", name)).catch(() => undefined);
    const body = pathname.startsWith(PATH) ? await this.serve(name, file) : undefined;
    response.writeHead(body === undefined ? 404 : 200, {
      "Content-Type": types[extname(name)] ?? "application/octet-stream",
    });
    response.end(body);
  });

  async start(): Promise<void> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${PATH}`;
  }

  async stop(): Promise<void> {
    if (!this.server.listening) return;
    this.server.close().closeAllConnections();
    await once(this.server, "close");
  }
}
