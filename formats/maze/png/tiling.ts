import type { Size } from "../../geometry.ts";

/** Where tiles begin and end, in pixels: one more entry than there are columns, or rows. */
export interface Tiling {
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  /** Whether walls are thinner than corridors. */
  readonly isThin?: boolean;
}

/** A stretch of pixels along one axis. */
export interface Extent {
  readonly from: number;
  readonly to: number;
}

export function evenly(from: number, to: number, tiles: number): number[] {
  return Array.from({ length: tiles + 1 }, (_, at) => from + Math.round(at * (to - from) / tiles));
}

/** A tiling of the whole picture into equal tiles. */
export function evenTiling(pixels: Size, tiles: Size): Tiling {
  return { xs: evenly(0, pixels.width, tiles.width), ys: evenly(0, pixels.height, tiles.height) };
}
