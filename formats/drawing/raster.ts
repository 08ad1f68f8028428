// Turns a drawing into pixels, by way of its SVG.
import { initWasm, Resvg } from "npm:@resvg/resvg-wasm@2.6.2";
import { usageError } from "../error.ts";
import type { Size } from "../geometry.ts";
import { grouped } from "../wording.ts";
import { FONT, rasteriser } from "./assets.ts";
import { type Drawing, INK } from "./drawing.ts";
import { svgText } from "./svg.ts";

/** A drawing in pixels, which last only as long as the call that is given them. */
export interface Raster extends Size {
  /** Red, green, blue and opacity for each pixel, row by row. */
  readonly pixels: Uint8Array;
  asPng(): Uint8Array;
}

/** At four bytes each, in the rasteriser's memory and again in ours. */
const MOST_PIXELS = 2 ** 26;

let started: Promise<void> | undefined;
const start = (): Promise<void> => started ??= initWasm(rasteriser());

export async function withRaster<Result>(
  drawing: Drawing,
  use: (raster: Raster) => Result,
): Promise<Result> {
  const { scale = 1 } = drawing;
  const [width, height] = [drawing.width, drawing.height]
    .map((side) => Math.max(1, Math.round(side * scale)));
  if (width * height > MOST_PIXELS) {
    throw usageError(
      `a picture of ${width}x${height} is past the limit of ${grouped(MOST_PIXELS)} pixels`,
      "make it smaller, or write it as svg",
    );
  }
  // The paper grows or shrinks to whole pixels, so that the scale stays exact.
  const svg = svgText({ ...drawing, width: width / scale, height: height / scale });
  await start();
  const font = { fontBuffers: Object.values(FONT) };
  return render(new Resvg(svg, { background: INK.paper, font }), use);
}

/** The same for SVG text, on no paper and with its longer side of at most so many pixels. */
export async function withSvgRaster<Result>(
  svg: string,
  side: number,
  use: (raster: Raster) => Result,
): Promise<Result> {
  await start();
  const measured = new Resvg(svg);
  const mode = measured.width >= measured.height ? "width" : "height";
  const own = measured[mode];
  measured.free();
  // A whole multiple of its own size keeps the edges of a drawing on whole pixels.
  const value = Math.round(own < side ? own * Math.floor(side / own) : side);
  return render(new Resvg(svg, { fitTo: { mode, value } }), use);
}

function render<Result>(tree: InstanceType<typeof Resvg>, use: (raster: Raster) => Result): Result {
  try {
    const raster = tree.render();
    try {
      return use(raster);
    } finally {
      raster.free();
    }
  } finally {
    tree.free();
  }
}
