import { borderIndexes } from "../../geometry.ts";
import type { ClassGrid } from "./evidence.ts";

/** A shorter ring may be of one class by chance, as the outer corridor of a small maze is. */
const LEAST_RING = 28;
const MOST_DOORS = 2;

/** Where one class lies all round the grid, the class of a closed ring just inside it, if any. */
export function wallWithinMargin(grid: ClassGrid): number | undefined {
  const { width, height, classes } = grid;
  const margin = classes[0];
  const isMargin = (first: number, step: number, length: number): boolean => {
    for (let at = 0; at < length; at++) if (classes[first + at * step] !== margin) return false;
    return true;
  };
  let [left, top, right, bottom] = [0, 0, width - 1, height - 1];
  while (top < bottom && isMargin(top * width, 1, width)) top++;
  while (bottom > top && isMargin(bottom * width, 1, width)) bottom--;
  if (top === 0 || bottom === height - 1) return undefined;
  while (left < right && isMargin(left, width, height)) left++;
  while (right > left && isMargin(right, width, height)) right--;
  if (left === 0 || right === width - 1) return undefined;

  const within = { width: right - left + 1, height: bottom - top + 1 };
  const ring = borderIndexes(within).map((at) =>
    classes[(top + Math.floor(at / within.width)) * width + left + at % within.width]
  );
  const [wall] = ring;
  const isClosed = ring.filter((id) => id !== wall).length <= MOST_DOORS;
  return isClosed && ring.length >= LEAST_RING && wall !== margin ? wall : undefined;
}
