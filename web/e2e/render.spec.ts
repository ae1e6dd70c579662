import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.ts";

const pictures = [["heng-dao-li-ma"], ["mas-puzzle", "--solve"], ["1 2 3/5 0 6/4 7 8", "--moves", "RUL2"]];

test("the browser draws an SVG as the program draws the PNG", { tag: "@server" }, async ({
  page,
  server,
}) => {
  for (const args of pictures) {
    const files = ["svg+xml", "png"].map((type) => {
      const file = join(server.home, `picture.${type.slice(0, 3)}`);
      server.run("render", ...args, "-o", file);
      return `data:image/${type};base64,${readFileSync(file, "base64")}`;
    });
    const unlike = await page.evaluate(async (sources) => {
      const images = sources.map((src) => Object.assign(new Image(), { src }));
      await Promise.all(images.map((image) => image.decode()));
      const { width = 0, height = 0 } = images[1] ?? {};
      const [svg, png] = images.map((image) => {
        const canvas = new OffscreenCanvas(width, height).getContext("2d");
        canvas?.drawImage(image, 0, 0, width, height);
        return canvas?.getImageData(0, 0, width, height).data;
      });
      if (!svg || !png) throw new Error("no canvas");
      return svg.filter((value, i) => Math.abs(value - (png[i] ?? 0)) > 96).length / svg.length;
    }, files);
    // Edges are smoothed differently. One lost character in the first picture would exceed this.
    expect(unlike, args.join(" ")).toBeLessThan(0.0001);
  }
});
