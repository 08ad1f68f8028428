// Paints mazes among other things, as on a page or in a plot.
import { assertReads } from "./maze_files.ts";
import { pngFile } from "./png_files.ts";

export const [BLACK, WHITE, GREY] = [[0, 0, 0], [255, 255, 255], [128, 128, 128]];
export const [GREEN, RED, BLUE] = [[0, 190, 0], [240, 0, 0], [30, 60, 255]];

export const OBSTACLES = [
  "S..#......",
  "..#...##..",
  "#...#.....",
  ".##...#.#.",
  "...#..#...",
  ".#...#..##",
  "..#.#.....",
  "#......#.E",
];

export const noise = (x: number, y: number) =>
  Math.imul(x * 73 + y * 9151 + x * y, 2654435761) >>> 24;

/** A picture to paint on. */
export class Page {
  readonly lines: Uint8Array;

  constructor(readonly width: number, readonly height: number, ground = WHITE) {
    this.lines = new Uint8Array(height * (1 + 3 * width));
    this.fill([0, 0, width, height], ground);
  }

  fill(
    [left, top, across, down]: number[],
    paint: number[] | ((x: number, y: number) => number[]),
  ) {
    for (let y = 0; y < down; y++) {
      for (let x = 0; x < across; x++) {
        const colour = Array.isArray(paint) ? paint : paint(x, y);
        this.lines.set(colour, (top + y) * (1 + 3 * this.width) + 1 + 3 * (left + x));
      }
    }
    return this;
  }

  colourAt(x: number, y: number) {
    const at = y * (1 + 3 * this.width) + 1 + 3 * x;
    return [...this.lines.subarray(at, at + 3)];
  }

  write(left: number, top: number, letters: number) {
    for (let at = 0; at < letters; at++) {
      this.fill([left + 9 * at, top, 6, 9], (x, y) => Array(3).fill(noise(x + 7 * at, y) >> 1));
    }
    return this;
  }

  frame([left, top, across, down]: number[], thickness: number) {
    for (const y of [top - thickness, top + down]) {
      this.fill([left - thickness, y, across + 2 * thickness, thickness], BLACK);
    }
    for (const x of [left - thickness, left + across]) this.fill([x, top, thickness, down], BLACK);
    return this;
  }

  /** Calls `draw` with the box of each tile. Odd tiles are `cell` wide, and even ones `line`. */
  tiles(
    rows: string[],
    [left, top, cell, line = cell]: number[],
    draw: (tile: string, box: number[], x: number, y: number) => unknown,
  ) {
    const edge = (at: number) => (at >> 1) * (cell + line) + at % 2 * line;
    rows.forEach((row, y) =>
      [...row].forEach((tile, x) =>
        draw(tile, [left + edge(x), top + edge(y), x % 2 ? cell : line, y % 2 ? cell : line], x, y)
      )
    );
    return this;
  }

  walls(rows: string[], place: number[]) {
    return this.tiles(rows, place, (tile, box) => tile === "#" && this.fill(box, BLACK));
  }

  get png() {
    return pngFile([this.width, this.height], this.lines, { colourType: 2, depth: 8 });
  }
}

export const middle = (
  [left, top, across, down]: number[],
  side: number,
) => [left + (across - side >> 1), top + (down - side >> 1), side, side];
export const reads = (page: Page, rows: string[]) => assertReads(page.png, { format: "png", rows });
