import type { Size } from "../../../formats/geometry.ts";
import { FLOOR, WALL } from "../../../formats/maze/maze.ts";
import type { Random } from "../../random.ts";

/** A wall that nothing may open, such as the border. It spares each step a bounds check. */
export const FIXED = 2;

/** Joins all the cells of a solid lattice, with exactly one way between any two. */
export type Carver = (lattice: Lattice, random: Random) => void;

/**
 * A maze being carved. Cells are the tiles at odd x and y, posts those at even x and y, and the
 * rest are the walls between cells. A cell is named by its tile's index, and is wall until visited.
 */
export class Lattice {
  readonly columns: number;
  readonly rows: number;
  /** The size in tiles. */
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;
  /** From a cell to each of its walls, clockwise from up. Twice a step is the next cell. */
  readonly steps: Int32Array;
  /** How many cells there are to carve. */
  readonly cellCount: number;
  readonly #choices = new Int32Array(4);

  /** With `inside`, only the cells that it marks are carved, and they must all be joined. */
  constructor(cells: Size & { readonly inside?: Uint8Array }) {
    this.columns = cells.width;
    this.rows = cells.height;
    this.width = 2 * cells.width + 1;
    this.height = 2 * cells.height + 1;
    this.tiles = new Uint8Array(this.width * this.height).fill(WALL);
    this.steps = Int32Array.of(-this.width, 1, this.width, -1);
    this.#paintBorder(FIXED);
    this.cellCount = this.columns * this.rows - (cells.inside ? this.#fixOutside(cells.inside) : 0);
  }

  get isMasked(): boolean {
    return this.cellCount < this.columns * this.rows;
  }

  cellAt(column: number, row: number): number {
    return (2 * row + 1) * this.width + 2 * column + 1;
  }

  randomCell(random: Random): number {
    for (;;) {
      const cell = this.cellAt(random.below(this.columns), random.below(this.rows));
      if (this.tiles[cell] !== FIXED) return cell;
    }
  }

  /** Opens a cell's wall and the cell beyond it, and gives that cell. */
  dig(cell: number, step: number): number {
    this.tiles[cell + step] = this.tiles[cell + 2 * step] = FLOOR;
    return cell + 2 * step;
  }

  /** The step through a standing wall to a random neighbour whose tile is `wanted`; 0 if none is. */
  randomStep(cell: number, wanted: number, random: Random): number {
    const { tiles, width } = this;
    const choices = this.#choices;
    let count = 0;
    if (tiles[cell - width] === WALL && tiles[cell - 2 * width] === wanted) {
      choices[count++] = -width;
    }
    if (tiles[cell + 1] === WALL && tiles[cell + 2] === wanted) choices[count++] = 1;
    if (tiles[cell + width] === WALL && tiles[cell + 2 * width] === wanted) {
      choices[count++] = width;
    }
    if (tiles[cell - 1] === WALL && tiles[cell - 2] === wanted) choices[count++] = -1;
    return count === 0 ? 0 : choices[count === 1 ? 0 : random.below(count)];
  }

  /** Every wall between two cells, standing or not, in reading order. */
  innerWalls(): Int32Array {
    const { width, height } = this;
    const walls = new Int32Array(2 * this.columns * this.rows - this.columns - this.rows);
    let count = 0;
    for (let y = 1; y < height - 1; y++) {
      for (let x = 1 + (y & 1); x < width - 1; x += 2) walls[count++] = y * width + x;
    }
    return walls;
  }

  /** Ends the carving: what was fixed becomes plain wall. */
  finish(): Uint8Array {
    const { tiles } = this;
    this.#paintBorder(WALL);
    if (this.isMasked) { for (let at = 0; at < tiles.length; at++) tiles[at] &&= WALL; }
    return tiles;
  }

  /** Fixes each cell that is not inside, with its walls, and counts them. */
  #fixOutside(inside: Uint8Array): number {
    const { tiles, width } = this;
    let count = 0;
    for (let row = 0, at = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        if (inside[at++]) continue;
        const cell = this.cellAt(column, row);
        tiles[cell - width] = tiles[cell + width] = FIXED;
        tiles[cell - 1] = tiles[cell] = tiles[cell + 1] = FIXED;
        count++;
      }
    }
    return count;
  }

  #paintBorder(tile: number): void {
    const { tiles, width } = this;
    tiles.fill(tile, 0, width).fill(tile, -width);
    for (let at = width; at < tiles.length; at += width) tiles[at - 1] = tiles[at] = tile;
  }
}
