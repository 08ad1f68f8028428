import {
  type CarambolaBoard,
  type CarambolaSize,
  cornersOf,
  MIN_SIDE,
} from "../../../formats/carambola/board.ts";

// What "smallest" means for the judge, and the boards in that order.

/** The boards of one run. */
export type Input = readonly CarambolaBoard[];

const LEAST_TILES = MIN_SIDE * MIN_SIDE;

export function tileCountOf({ rows, columns }: CarambolaSize): number {
  return rows * columns;
}

export function totalTiles(input: Input): number {
  return input.reduce((sum, board) => sum + tileCountOf(board), 0);
}

function compareBoards(a: CarambolaBoard, b: CarambolaBoard): number {
  return tileCountOf(a) - tileCountOf(b) || a.rows - b.rows ||
    a.white[0] - b.white[0] || a.white[1] - b.white[1] ||
    a.red[0] - b.red[0] || a.red[1] - b.red[1];
}

/** Fewer boards come first, then fewer tiles, then lower numbers. */
export function compareInputs(a: Input, b: Input): number {
  return a.length - b.length || totalTiles(a) - totalTiles(b) ||
    a.reduce((order, board, at) => order || compareBoards(board, b[at]), 0);
}

export function* sizesWithTiles(tiles: number): Generator<CarambolaSize> {
  for (let rows = MIN_SIDE; rows * MIN_SIDE <= tiles; rows++) {
    if (tiles % rows === 0) yield { rows, columns: tiles / rows };
  }
}

/** Every size in order, up to a number of tiles. */
export function* allSizes(mostTiles: number = Infinity): Generator<CarambolaSize> {
  for (let tiles = LEAST_TILES; tiles <= mostTiles; tiles++) yield* sizesWithTiles(tiles);
}

/** Every board of one size, in order. */
export function* boardsOfSize({ rows, columns }: CarambolaSize): Generator<CarambolaBoard> {
  for (const white of cornersOf({ rows, columns })) {
    for (let row = 1; row < rows - 1; row++) {
      for (let column = 1; column < columns - 1; column++) {
        yield { rows, columns, white, red: [row, column] };
      }
    }
  }
}

/** Every input of one board, in order and without end. */
export function allSingles(): Iterable<Input> {
  return allSizes().flatMap(boardsOfSize).map((board) => [board]);
}

/** Every input of two boards, likewise. */
export function* allPairs(): Generator<Input> {
  for (let total = 2 * LEAST_TILES;; total++) {
    for (const first of allSizes(total - LEAST_TILES).flatMap(boardsOfSize)) {
      const seconds = sizesWithTiles(total - tileCountOf(first)).flatMap(boardsOfSize);
      for (const second of seconds) yield [first, second];
    }
  }
}
