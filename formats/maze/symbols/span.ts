import type { Position, Size } from "../../geometry.ts";

/** Spans at which two tiles are far apart, and at which they lie towards opposite corners. */
export const [FAR, OPPOSITE] = [0.3, 0.65];

/** Whether two tiles lie as ends do: towards opposite corners, or far apart in the border. */
export function lieOpposite(tiles: readonly Position[], size: Size): boolean {
  const isInBorder = ([x, y]: Position): boolean =>
    x % (size.width - 1) === 0 || y % (size.height - 1) === 0;
  return spanOf(tiles, size) >= (tiles.every(isInBorder) ? FAR : OPPOSITE);
}

/** How far apart two tiles are, where opposite corners are 1 apart. */
export function spanOf(
  [[x, y], [otherX, otherY]]: readonly Position[],
  { width, height }: Size,
): number {
  return (Math.abs(x - otherX) + Math.abs(y - otherY)) / (width + height - 2);
}
