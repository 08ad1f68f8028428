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
  await (started ??= initWasm(rasteriser()));
  const tree = new Resvg(svg, {
    background: INK.paper,
    font: { fontBuffers: Object.values(FONT) },
  });
  const raster = tree.render();
  try {
    return use(raster);
  } finally {
    raster.free();
    tree.free();
  }
}
