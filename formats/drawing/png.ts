import type { Drawing } from "./drawing.ts";
import { withRaster } from "./raster.ts";

export async function* render(drawing: Drawing): AsyncGenerator<Uint8Array> {
  yield await withRaster(drawing, (raster) => raster.asPng());
}
