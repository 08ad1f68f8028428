// Which of a cell's four bits is which side. Two neighbours must agree on the wall between them.
import type { Position, Size } from "../../geometry.ts";

/** Four bits for each cell, row by row, in an order and a sense that are not yet known. */
export interface Masks extends Size {
  readonly masks: Uint8Array;
}

export interface SideBits {
  readonly north: number;
  readonly east: number;
  readonly south: number;
  readonly west: number;
}

const BITS = [1, 2, 4, 8];
/** Enough cells to tell the order. */
const SAMPLE_CELLS = 2 ** 14;
/** A damaged file may have this share of its neighbours at odds. */
const MOST_AT_ODDS = 0.04;
/** Each side is wall in some cells and open in others; bits that never vary agree for nothing. */
const LEAST_SHARE = 0.1;

/** The orders that neighbours agree on best: one, unless the maze is tiny. None, if they do not. */
export function ordersOf(cells: Masks): SideBits[] {
  const { width } = cells;
  const height = Math.min(cells.height, Math.max(2, Math.floor(SAMPLE_CELLS / width)));
  const sample = { width, height, masks: cells.masks.subarray(0, width * height) };
  const varies = (bit: number): boolean => {
    const share = sample.masks.filter((mask) => mask & bit).length / sample.masks.length;
    return share >= LEAST_SHARE && share <= 1 - LEAST_SHARE;
  };
  if (width < 2 || height < 2 || width * height < 6 || !BITS.every(varies)) return [];
  const orders = BITS.flatMap((north) =>
    BITS.flatMap((east) =>
      BITS.map((south) => ({ north, east, south, west: 15 - north - east - south }))
    )
  ).filter((order) => BITS.every((bit) => Object.values(order).includes(bit)));
  const faults = orders.map((order) => cellsAtOdds(sample, order).length);
  const fewest = Math.min(...faults);
  return fewest > MOST_AT_ODDS * width * height
    ? []
    : orders.filter((_, at) => faults[at] === fewest);
}

/** The first cells that differ from the neighbour to their east or south about the wall between. */
export function cellsAtOdds(
  { width, masks }: Masks,
  { north, east, south, west }: SideBits,
): Position[] {
  const odd: Position[] = [];
  for (let at = 0; at < masks.length && odd.length < SAMPLE_CELLS; at++) {
    const x = at % width;
    if (
      (x + 1 < width && !(masks[at] & east) !== !(masks[at + 1] & west)) ||
      (at + width < masks.length && !(masks[at] & south) !== !(masks[at + width] & north))
    ) odd.push([x, Math.floor(at / width)]);
  }
  return odd;
}

/** The share of the cells that lie in the largest region, if a bit that is set is open or if it is not. */
export function joinedShare({ width, masks }: Masks, order: SideBits, isSetOpen: boolean): number {
  const steps = [[order.north, -width], [order.south, width], [order.west, -1], [order.east, 1]];
  const seen = new Uint8Array(masks.length);
  const queue = new Int32Array(masks.length);
  let largest = 0;
  for (let seed = 0; seed >= 0; seed = seen.indexOf(0, seed)) {
    let size = 0;
    seen[queue[size++] = seed] = 1;
    for (let head = 0; head < size; head++) {
      const at = queue[head];
      for (let side = 0; side < steps.length; side++) {
        const next = at + steps[side][1];
        const isBeside = side < 2 || Math.floor(next / width) === Math.floor(at / width);
        if (seen[next] === 0 && isBeside && ((masks[at] & steps[side][0]) !== 0) === isSetOpen) {
          seen[queue[size++] = next] = 1;
        }
      }
    }
    largest = Math.max(largest, size);
  }
  return largest / masks.length;
}
