// Thin-wall formats put walls between cells. As tiles, cells have odd coordinates, posts have even
// ones, and the tiles between them are the sides.
import { inputError } from "../../error.ts";
import { borderIndexes, indexAt, type Position, positionAt, type Size } from "../../geometry.ts";
import { FLOOR, type Maze, WALL } from "../maze.ts";
import { isFloorAt } from "../well_formed.ts";

/** The bits for a cell's walls. */
export const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];

export function tileSize({ width, height }: Size): Size {
  return { width: 2 * width + 1, height: 2 * height + 1 };
}

export function cellSize({ width, height }: Size): Size {
  return { width: width >> 1, height: height >> 1 };
}

export function tileOf([x, y]: Position): Position {
  return [2 * x + 1, 2 * y + 1];
}

export function isCell([x, y]: Position): boolean {
  return (x & y & 1) === 1;
}

/** The cell that a tile is, or lies beside. */
export function cellNear(cells: Size, [x, y]: Position): Position {
  return [Math.min(x >> 1, cells.width - 1), Math.min(y >> 1, cells.height - 1)];
}

/** Floor with a wall at each post. */
export function bareLattice({ width, height }: Size): Uint8Array {
  const tiles = new Uint8Array(width * height);
  for (let x = 0; x < width; x += 2) tiles[x] = WALL;
  for (let y = 2; y < height; y += 2) tiles.copyWithin(y * width, 0, width);
  return tiles;
}

/** The tiles for cells' wall bits, row by row. A wall stands if either neighbour says so. */
export function tilesOf(cells: Size, walls: Uint8Array): Size & { tiles: Uint8Array } {
  const { width, height } = tileSize(cells);
  const tiles = bareLattice({ width, height });
  for (let y = 0; y < cells.height; y++) {
    const row = walls.subarray(y * cells.width, (y + 1) * cells.width);
    raiseWalls(row, tiles.subarray(2 * y * width, (2 * y + 3) * width), width);
  }
  return { width, height, tiles };
}

/** Puts a row of cells' walls in its three rows of tiles. It does not branch, which is quicker. */
function raiseWalls(walls: Uint8Array, tiles: Uint8Array, width: number): void {
  for (let cell = 0, at = width + 1; cell < walls.length; cell++, at += 2) {
    const sides = walls[cell];
    tiles[at - width] |= sides & 1;
    tiles[at + 1] |= sides >> 1 & 1;
    tiles[at + width] |= sides >> 2 & 1;
    tiles[at - 1] |= sides >> 3 & 1;
  }
}

/** The wall bits of a cell. */
export function wallsAt({ width, tiles }: Maze, x: number, y: number): number {
  const at = (2 * y + 1) * width + 2 * x + 1;
  return tiles[at - width] * NORTH + tiles[at + 1] * EAST + tiles[at + width] * SOUTH +
    tiles[at - 1] * WEST;
}

/** Why a maze cannot be told in cells and thin walls, or null if it can. */
export function offLattice({ width, height, tiles }: Maze): string | null {
  if (width < 3 || height < 3 || width % 2 === 0 || height % 2 === 0) {
    return `it is ${width}x${height}, and both sides must be odd and at least 3`;
  }
  for (let y = 0; y < height; y++) {
    const expected = y % 2 === 0 ? WALL : FLOOR;
    for (let x = y % 2; x < width; x += 2) {
      if (tiles[y * width + x] === expected) continue;
      return `tile ${x},${y} is ` +
        (expected === WALL ? "floor where a post must stand" : "a wall where a cell must be");
    }
  }
  return null;
}

/** A maze as a thin-wall format holds it. */
export interface ThinMaze {
  /** Its size in cells. */
  readonly cells: Size;
  /** The maze with its doors shut, and each solid cell hollow. Its ends have not moved. */
  readonly maze: Maze;
}

/** The two tiles that a side lies between. One of them is off the grid if it is on the border. */
function flanksOf([x, y]: Position): Position[] {
  return x % 2 === 0 ? [[x - 1, y], [x + 1, y]] : [[x, y - 1], [x, y + 1]];
}

/** The cell that an end moves to: its own, or one that is open beside it. */
export function cellOfEnd(maze: Maze, end: Position): Position {
  const open = isCell(end) ? end : flanksOf(end).findLast((tile) => isFloorAt(maze, tile));
  return cellNear(cellSize(maze), open ?? end);
}

/** Makes floor of each solid cell that has walls all round, and says whether there was one. */
function hollowSolidCells({ width, height, tiles }: Maze): boolean {
  let hasSolid = false;
  for (let y = 1; y < height - 1; y += 2) {
    for (let at = y * width + 1; at < (y + 1) * width - 1; at += 2) {
      if (tiles[at] === FLOOR) continue;
      if (tiles[at - 1] + tiles[at + 1] + tiles[at - width] + tiles[at + width] < 4 * WALL) {
        continue;
      }
      tiles[at] = FLOOR;
      hasSolid = true;
    }
  }
  return hasSolid;
}

/**
 * Fits a maze to a thin-wall format, or throws. Such a format moves an end out of a door, so the
 * door is shut, and it can tell the outside of an outline only as cells with four walls.
 */
export function inThinWalls(
  given: Maze,
  format: string,
  warn: (message: string) => void,
): ThinMaze {
  const maze = { ...given, tiles: given.tiles.slice() };
  for (const end of [...given.start ? [given.start] : [], ...given.goals]) {
    const isDoor = (end[0] + end[1]) % 2 === 1 &&
      flanksOf(end).filter((tile) => isFloorAt(given, tile)).length === 1;
    if (isDoor) maze.tiles[indexAt(maze, end)] = WALL;
  }
  const hasSolid = hollowSolidCells(maze);
  const reason = offLattice(maze);
  if (reason !== null) {
    throw inputError(
      `this maze is off the thin-wall lattice that ${format} needs: ${reason}`,
      "choose a format of tiles, such as laberintos, grid or png",
    );
  }
  if (hasSolid) warn(`${format} has no solid cells, so each becomes a cell with four walls`);
  return { cells: cellSize(maze), maze };
}

/** Warns if a maze that is meant for the mms simulator has a gap in its border. */
export function warnOfOpenBorder(maze: Maze, warn: (message: string) => void): void {
  const gap = borderIndexes(maze).find((index) => maze.tiles[index] === FLOOR);
  if (gap === undefined) return;
  warn(
    `the mms simulator loads only a maze with a closed border, and this one has a gap at ` +
      `${positionAt(maze, gap)}; wall up each gap, or make it an end with --start or --goal`,
  );
}

/** A route's steps from cell to cell, in NESW. Half a step to or from a door is not one. */
export function cellSteps(route: Iterable<Position>): string {
  const letters: string[] = [];
  let last: Position | null = null;
  for (const tile of route) {
    if (!isCell(tile)) continue;
    if (last && tile[0] === last[0]) letters.push(tile[1] < last[1] ? "N" : "S");
    else if (last) letters.push(tile[0] < last[0] ? "W" : "E");
    last = tile;
  }
  return letters.join("");
}
