import { BLOCKED } from "../../lettered/alphabet.ts";
import type { ClassGrid } from "./evidence.ts";

/** A larger grid is judged by a window of about this many tiles at its middle. */
const MOST_TILES = 2 ** 16;

/** How the floor of a grid hangs together under one reading. */
export interface Regions {
  /** The share of the floor that lies in its largest region. */
  readonly largest: number;
  /** The region of a tile, or 0 for a wall. Absent if only a window was looked at. */
  regionAt?(index: number): number;
}

/** With a margin, the floor that comes first may be sealed off from the rest at no cost. */
export function regionsOf(grid: ClassGrid, meanings: Uint8Array, hasMargin = false): Regions {
  const height = Math.min(grid.height, Math.max(256, Math.floor(MOST_TILES / grid.width)));
  const width = Math.min(grid.width, Math.floor(MOST_TILES / height));
  const isWhole = width === grid.width && height === grid.height;
  const [left, top] = [(grid.width - width) >> 1, (grid.height - height) >> 1];
  // A ring of tiles round the window. It is floor where the grid goes on, which may join anything.
  const pitch = width + 2;
  const labels = new Int32Array(pitch * (height + 4));
  const UNSEEN = -1;
  for (let y = -1; y <= height; y++) {
    for (let x = -1; x <= width; x++) {
      const isRing = x < 0 || y < 0 || x === width || y === height;
      const isFloor = isRing
        ? !isWhole
        : meanings[grid.classes[(top + y) * grid.width + left + x]] !== BLOCKED;
      if (isFloor) labels[(y + 2) * pitch + x + 1] = UNSEEN;
    }
  }
  const queue = new Int32Array(labels.length);
  const steps = [1, -1, pitch, -pitch];
  let [floor, first, largestOther] = [0, 0, 0];
  for (let seed = labels.indexOf(UNSEEN); seed >= 0; seed = labels.indexOf(UNSEEN, seed)) {
    let size = 0;
    labels[queue[size++] = seed] = seed;
    for (let head = 0; head < size; head++) {
      for (let side = 0; side < steps.length; side++) {
        const next = queue[head] + steps[side];
        if (labels[next] === UNSEEN) labels[queue[size++] = next] = seed;
      }
    }
    if (floor === 0) first = size;
    else largestOther = Math.max(largestOther, size);
    floor += size;
  }
  const largest = Math.max(
    first / Math.max(1, floor),
    largestOther / Math.max(1, hasMargin ? floor - first : floor),
  );
  const regionAt = (index: number): number =>
    labels[(Math.floor(index / width) + 2) * pitch + index % width + 1];
  return { largest, regionAt: isWhole ? regionAt : undefined };
}
