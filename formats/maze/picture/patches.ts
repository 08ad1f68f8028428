import type { Size } from "../../geometry.ts";
import type { Box } from "./tiling.ts";

/** Tiles of one value that hang together. */
export interface Patch extends Box {
  readonly value: number;
  /** The indexes of its tiles. The next patch overwrites them. */
  readonly tiles: Int32Array;
}

/** The patches of every value but 0. They are wiped from `values` as they are found. */
export function* takePatches({ width, height }: Size, values: Uint8Array): Generator<Patch> {
  let queue = new Int32Array(256);
  let size = 0;
  const take = (tile: number): void => {
    if (size === queue.length) {
      const longer = new Int32Array(2 * size);
      longer.set(queue);
      queue = longer;
    }
    values[queue[size++] = tile] = 0;
  };
  for (let first = nextSet(values, 0); first < values.length; first = nextSet(values, first)) {
    const value = values[first];
    let [left, right, bottom] = [width, 0, 0];
    size = 0;
    take(first);
    for (let head = 0; head < size; head++) {
      const tile = queue[head];
      const y = tile / width | 0;
      const x = tile - y * width;
      if (x < left) left = x;
      if (x >= right) right = x + 1;
      if (y >= bottom) bottom = y + 1;
      if (x > 0 && values[tile - 1] === value) take(tile - 1);
      if (x + 1 < width && values[tile + 1] === value) take(tile + 1);
      if (y > 0 && values[tile - width] === value) take(tile - width);
      if (y + 1 < height && values[tile + width] === value) take(tile + width);
    }
    yield { value, left, top: first / width | 0, right, bottom, tiles: queue.subarray(0, size) };
  }
}

/** The indexes of the tiles that share a side with one. */
export function tilesBeside({ width, height }: Size, tile: number): number[] {
  const x = tile % width;
  return [x > 0 ? tile - 1 : -1, x + 1 < width ? tile + 1 : -1, tile - width, tile + width]
    .filter((next) => next >= 0 && next < width * height);
}

/** The box of a patch, and how many tiles it has. */
export interface Piece extends Box {
  readonly size: number;
}

/** The pieces of a mask, which is wiped; the largest first. */
export function takePieces(size: Size, mask: Uint8Array): Piece[] {
  return takePatches(size, mask).map(({ tiles, ...box }) => ({ ...box, size: tiles.length }))
    .toArray().sort((a, b) => b.size - a.size);
}

export const tilesIn = (pieces: readonly Piece[]): number =>
  pieces.reduce((sum, { size }) => sum + size, 0);

function nextSet(values: Uint8Array, from: number): number {
  while (from < values.length && values[from] === 0) from++;
  return from;
}
