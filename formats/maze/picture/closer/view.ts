import type { Size } from "../../../geometry.ts";
import { type Canvas, canvasWith } from "../canvas.ts";
import type { Box, Tiling } from "../tiling.ts";

/** A picture that was made from another, with where its pixels begin and end in that one. */
export interface View extends Tiling {
  readonly canvas: Canvas;
}

export const sizeOf = ({ left, top, right, bottom }: Box): Size => ({
  width: right - left,
  height: bottom - top,
});

/** A longer part of a picture is shrunk, since its maze has detail to spare. */
const LONGEST_SIDE = 1500;

/** The mean colour of each square of `step` pixels in a box. */
function shrunk({ width, bins }: Canvas, box: Box, step: number, size: Size): Uint16Array {
  const means = new Uint16Array(size.width * size.height);
  if (step === 1) {
    for (let y = 0, from = box.top * width + box.left; y < size.height; y++, from += width) {
      means.set(bins.subarray(from, from + size.width), y * size.width);
    }
    return means;
  }
  const mean = (sum: number): number => Math.round(sum / (step * step));
  for (let y = 0, at = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++, at++) {
      let [red, green, blue] = [0, 0, 0];
      for (let row = box.top + y * step; row < box.top + (y + 1) * step; row++) {
        for (let from = row * width + box.left + x * step, left = step; left > 0; left--) {
          const bin = bins[from++];
          red += bin >> 10;
          green += bin >> 5 & 31;
          blue += bin & 31;
        }
      }
      means[at] = mean(red) << 10 | mean(green) << 5 | mean(blue);
    }
  }
  return means;
}

/** What lies in a box of a picture, shrunk if it is too long. */
export function cutOut(canvas: Canvas, box: Box, longest: number = LONGEST_SIDE): View {
  const sides = Object.values(sizeOf(box));
  const step = Math.max(1, Math.min(Math.ceil(Math.max(...sides) / longest), ...sides));
  const [width, height] = sides.map((side) => Math.floor(side / step));
  const bins = shrunk(canvas, box, step, { width, height });
  return {
    canvas: canvasWith(canvas, width, bins),
    xs: Array.from({ length: width + 1 }, (_, x) => box.left + x * step),
    ys: Array.from({ length: height + 1 }, (_, y) => box.top + y * step),
  };
}

/** A tiling of a view, as one of the picture that the view was made from. */
export function placed({ xs, ys }: Tiling, view: View): Tiling {
  return { xs: xs.map((x) => view.xs[x]), ys: ys.map((y) => view.ys[y]) };
}
