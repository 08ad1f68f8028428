import type { Size } from "../../../formats/geometry.ts";
import type { Mask } from "../../../formats/maze/mask.ts";
import { DisjointSets } from "../generators/disjoint_sets.ts";
import { type Silhouette, silhouetteOf } from "./figures.ts";

/** A mask with one point for each cell of a maze, cut down to its largest part. */
export interface FittedMask extends Mask {
  /** How many cells are inside. */
  readonly cellCount: number;
  /** How many separate parts there were. */
  readonly parts: number;
}

/** A cell is inside if most of so many points each way are. A large maze needs only its centres. */
function samplesFor({ width, height }: Size): number {
  return width * height > 2 ** 16 ? 1 : 3;
}

function sample(figure: Silhouette, cells: Size): Uint8Array {
  const samples = samplesFor(cells);
  const [across, down] = [cells.width * samples, cells.height * samples];
  const hits = new Uint8Array(cells.width * cells.height);
  for (let y = 0; y < down; y++) {
    const row = Math.floor(y / samples) * cells.width;
    for (let x = 0; x < across; x++) {
      if (!figure.covers((2 * x + 1 - across) / across, (2 * y + 1 - down) / down)) continue;
      hits[row + Math.floor(x / samples)]++;
    }
  }
  for (let at = 0; at < hits.length; at++) hits[at] = 2 * hits[at] > samples * samples ? 1 : 0;
  return hits;
}

/** Stretches a figure over some cells. Of equal parts, the first in reading order is kept. */
export function fitMask(figure: Silhouette, { width, height }: Size): FittedMask {
  const inside = sample(figure, { width, height });
  const sets = new DisjointSets(inside.length);
  for (let at = 0; at < inside.length; at++) {
    if (!inside[at]) continue;
    if (at % width > 0 && inside[at - 1]) sets.join(at - 1, at);
    if (at >= width && inside[at - width]) sets.join(at - width, at);
  }
  const sizes = new Int32Array(inside.length);
  let parts = 0;
  for (let at = 0; at < inside.length; at++) {
    if (inside[at] && sizes[sets.find(at)]++ === 0) parts++;
  }
  let largest = -1;
  for (let at = 0; at < inside.length; at++) {
    if (inside[at] && (largest < 0 || sizes[sets.find(at)] > sizes[largest])) {
      largest = sets.find(at);
    }
  }
  for (let at = 0; at < inside.length; at++) if (sets.find(at) !== largest) inside[at] = 0;
  return { width, height, inside, parts, cellCount: sizes[largest] ?? 0 };
}

/** The same mask without its empty margins. */
function trimmed({ width, height, inside }: Mask): Mask {
  let [left, right, top, bottom] = [width, 0, height, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!inside[y * width + x]) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  if (right === 0) return { width, height, inside };
  const size = { width: right - left, height: bottom - top };
  const kept = new Uint8Array(size.width * size.height);
  for (let y = top; y < bottom; y++) {
    kept.set(inside.subarray(y * width + left, y * width + right), (y - top) * size.width);
  }
  return { ...size, inside: kept };
}

/** A figure too faint to hold enough cells grows no longer than this. */
const LONGEST_SIDE = 151;

/** A figure in its own proportions and without margins, just large enough to hold so many cells. */
export function growMask(outline: Silhouette | Mask, leastCells: number): FittedMask {
  const figure = "inside" in outline ? silhouetteOf(trimmed(outline)) : outline;
  const longer = Math.max(figure.width, figure.height);
  // An odd width gives a point, such as a heart's, a single cell.
  const scaled = (side: number, longSide: number): number =>
    Math.floor(side * longSide / longer) | 1;
  for (let side = 3;; side += 2) {
    const cells = { width: scaled(figure.width, side), height: scaled(figure.height, side) };
    const fitted = fitMask(figure, cells);
    if (fitted.cellCount >= leastCells || side >= LONGEST_SIDE) {
      return { ...fitted, ...trimmed(fitted) };
    }
  }
}
