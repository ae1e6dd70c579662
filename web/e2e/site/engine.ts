import { expect, type JSHandle, type Page } from "@playwright/test";
import type { Operations } from "../../src/api/types.ts";
import type { FromWorker, ToWorker } from "../../src/site/protocol.ts";

/** A second copy of the page's worker, for asking what no screen would, and for timing the answers. */
export class Engine {
  /** How long the last answer took, as the page saw it. */
  lastMs = 0;
  private calls = 0;

  private constructor(private readonly worker: JSHandle<Worker>) {}

  static async start(page: Page): Promise<Engine> {
    await page.goto("#/");
    await expect(page.getByRole("link", { name: /^(Play|Continue)/ })).toBeVisible();
    const engine = new Engine(await page.evaluateHandle((url) => new Worker(url), page.workers()[0].url()));
    await engine.call("hello", {});
    return engine;
  }

  async call<O extends keyof Operations>(
    operation: O,
    request: Operations[O]["request"],
    id = ++this.calls,
  ): Promise<Operations[O]["response"]> {
    const exchange = (worker: Worker, order: ToWorker) =>
      new Promise<[FromWorker, number]>((resolve) => {
        const began = performance.now();
        worker.addEventListener("message", ({ data }) => {
          if (data.id === order.id) resolve([data, performance.now() - began]);
        });
        worker.postMessage(order);
      });
    const [report, ms] = await this.worker.evaluate(exchange, {
      id,
      operation,
      request: JSON.stringify(request),
    });
    if (!("response" in report)) throw new Error(JSON.stringify(report));
    this.lastMs = ms;
    return JSON.parse(report.response);
  }

  async cancel(id: number): Promise<void> {
    await this.worker.evaluate((worker, id) => worker.postMessage({ id, cancel: true }), id);
  }
}
