// Where the colour of a picture changes.
import type { Size } from "../../../geometry.ts";
import type { Canvas } from "../canvas.ts";
import { binDistance } from "../colours.ts";
import { strideFor } from "../tiling.ts";

/** A smaller step of colour is noise. */
const LEAST_STEP = 30;

export const differ = (a: number, b: number): boolean => a !== b && binDistance(a, b) > LEAST_STEP;

/** 1 for each square of `side` pixels in which the colour changes. */
export function edgeMap(
  { width, height, bins }: Canvas,
  side: number,
): Size & { edges: Uint8Array } {
  const size = { width: Math.ceil(width / side), height: Math.ceil(height / side) };
  const edges = new Uint8Array(size.width * size.height);
  const mark = (x: number, y: number): number =>
    edges[(y / side | 0) * size.width + (x / side | 0)] = 1;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const isAcross = x > 0 && differ(bins[at], bins[at - 1]);
      const isDown = y > 0 && differ(bins[at], bins[at - width]);
      if (isAcross) mark(x - 1, y);
      if (isDown) mark(x, y - 1);
      if (isAcross || isDown) mark(x, y);
    }
  }
  return { ...size, edges };
}

const SURVEYED = 2 ** 17;
/** A straight edge runs on for this share of the picture's side, and for a few pixels at least. */
const [STRAIGHT, FEW_PIXELS] = [1 / 100, 4];
const LEAST_STRAIGHT = 0.12;

/** Whether a fair share of the edges run along rows, and along columns, as few in a photograph do. */
export function hasStraightEdges({ width, height, bins }: Canvas): boolean {
  const length = Math.max(FEW_PIXELS, Math.floor(STRAIGHT * Math.min(width, height)));
  const stride = strideFor(bins.length, SURVEYED);
  return [[1, width], [width, 1]].every(([across, along]) => {
    let [all, straight] = [0, 0];
    for (let place = width; place < bins.length - length * width; place += stride) {
      let [at, run] = [Math.floor(place), 0];
      for (; run <= length && differ(bins[at], bins[at - across]); at += along) run++;
      all += Number(run > 0);
      straight += Number(run > length);
    }
    return straight >= LEAST_STRAIGHT * all;
  });
}
