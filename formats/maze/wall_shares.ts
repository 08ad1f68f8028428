import type { Size } from "../geometry.ts";

/** The share of walls in each square of `scale` by `scale` tiles, row by row. */
export function wallShares(
  { width, height, tiles }: Size & { readonly tiles: Uint8Array },
  scale: number,
): Float32Array {
  const columns = Math.ceil(width / scale);
  const shares = new Float32Array(columns * Math.ceil(height / scale));
  for (let top = 0, block = 0; top < height; top += scale) {
    const bottom = Math.min(top + scale, height);
    for (let left = 0; left < width; left += scale, block++) {
      const right = Math.min(left + scale, width);
      let walls = 0;
      for (let y = top; y < bottom; y++) {
        for (let at = y * width + left; at < y * width + right; at++) walls += tiles[at];
      }
      shares[block] = walls / ((bottom - top) * (right - left));
    }
  }
  return shares;
}
