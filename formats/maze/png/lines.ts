// A PNG with thin walls is the maze's drawing, rasterised so that each wall covers whole pixels.
import { concat } from "../../bytes.ts";
import { loadPng } from "../../drawing/table.ts";
import { usageError } from "../../error.ts";
import type { NamedMaze, WriteContext } from "../codec.ts";
import type { PicturePlan } from "../draw/plan.ts";
import { WALL_STROKE } from "../draw/shape.ts";
import { layOut, mazeDrawing } from "../drawing.ts";
import { stamped } from "./stamp.ts";

/** With fewer pixels a tile, a line would be as thick as a block. */
const LEAST_SCALE = 3;

export async function writeLines(
  item: NamedMaze,
  plan: PicturePlan,
  context: WriteContext,
): Promise<Uint8Array> {
  const layout = layOut(item, plan);
  const { scale = Math.max(LEAST_SCALE, Math.floor(layout.usualScale)) } = context;
  if (scale < LEAST_SCALE) {
    throw usageError(
      `lines need at least ${LEAST_SCALE} pixels a tile`,
      `use --scale ${LEAST_SCALE} or more, or --style blocks`,
    );
  }
  const wallWidth = Math.max(1, Math.round(context.wallWidth ?? WALL_STROKE * scale));
  // A line that cannot be centred on its tile moves by half a pixel, and all else with it.
  const shift = (scale - Math.min(wallWidth, scale)) % 2 / 2 / scale;
  const [x, y] = layout.origin;
  const drawing = mazeDrawing(item, { ...layout, origin: [x + shift, y + shift] }, {
    ...context,
    scale,
    wallWidth,
  });
  const png = concat(await Array.fromAsync((await loadPng()).render(drawing)));
  return stamped(png, item, { plan, scale, origin: [x * scale, y * scale] });
}
