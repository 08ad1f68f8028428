// Seeded mazes depend on these shapes. So they use only + - * and /, which every machine rounds
// alike, and their constants must never change.
import type { Size } from "../../../formats/geometry.ts";
import type { Mask } from "../../../formats/maze/mask.ts";
import type { MaskName } from "./choices.ts";

/** A shape that can be sampled at any size. Its width and height give only its proportions. */
export interface Silhouette extends Size {
  /** Whether a point is inside. Both x and y run from -1 at the top left to 1 at the bottom right. */
  covers(x: number, y: number): boolean;
}

type Point = readonly [x: number, y: number];

/** Whether a point is inside a polygon, by the number of edges that lie to its right. */
function isInPolygon(corners: readonly Point[], x: number, y: number): boolean {
  let isInside = false;
  for (let at = 0; at < corners.length; at++) {
    const [fromX, fromY] = corners[at];
    const [toX, toY] = corners[(at + 1) % corners.length];
    if (fromY > y === toY > y) continue;
    if (x < fromX + (toX - fromX) * (y - fromY) / (toY - fromY)) isInside = !isInside;
  }
  return isInside;
}

/** The right half of a plump star. Its tips overshoot, since a tip is too thin to hold a cell. */
const HALF_STAR: readonly Point[] = [
  [0, -1.12],
  [0.33, -0.44],
  [1.1, -0.3],
  [0.53, 0.26],
  [0.68, 1.08],
  [0, 0.68],
];

/** Two round lobes, and a point that hangs from them. */
function isInHeart(x: number, y: number): boolean {
  const [across, down] = [(x - 0.47) / 0.53, (y + 0.43) / 0.57];
  if (across * across + down * down <= 1) return true;
  return y >= -0.43 && x <= 0.85 && x <= 0.8 * (1.07 - y);
}

export const FIGURES: Readonly<Record<MaskName, Silhouette>> = {
  circle: { width: 1, height: 1, covers: (x, y) => x * x + y * y <= 1 },
  heart: { width: 11, height: 10, covers: (x, y) => isInHeart(Math.abs(x), y) },
  star: { width: 21, height: 20, covers: (x, y) => isInPolygon(HALF_STAR, Math.abs(x), y) },
  diamond: { width: 1, height: 1, covers: (x, y) => Math.abs(x) + Math.abs(y) <= 1.02 },
};

export function silhouetteOf({ width, height, inside }: Mask): Silhouette {
  const covers = (x: number, y: number): boolean =>
    inside[Math.floor((y + 1) / 2 * height) * width + Math.floor((x + 1) / 2 * width)] !== 0;
  return { width, height, covers };
}
