import { concat, utf8 } from "../../bytes.ts";
import type { MazeSource, NamedMaze, WriteContext } from "../codec.ts";
import { filledLines, SAMPLE_LINES } from "../filled_lines.ts";
import type { MazeLevel } from "../maze.ts";
import { type CellList, readCellList } from "./cell_list.ts";
import { CONTEST_ASSUMPTIONS, contestEnds, warnOfLostEnds } from "./contest_ends.ts";
import { EAST, inThinWalls, NORTH, SOUTH, wallsAt, warnOfOpenBorder, WEST } from "./lattice.ts";

const LINE = /^\s*(\d{1,9})\s+(\d{1,9})\s+([01])\s+([01])\s+([01])\s+([01])$/;
const SIDES = [NORTH, EAST, SOUTH, WEST];

const NUM: CellList = {
  form: "X Y N E S W, with 0 or 1 for each side",
  upward: true,
  assumed: CONTEST_ASSUMPTIONS,
  parse: (text) => {
    const match = LINE.exec(text);
    if (!match) return null;
    const walls = SIDES.reduce((bits, side, at) => bits + side * Number(match[3 + at]), 0);
    return { x: Number(match[1]), y: Number(match[2]), walls };
  },
  label: (cell) => cell.join(" "),
  ends: contestEnds,
};

/** A matrix of 0 and 1 has four different pairs in its first columns, and two more for its ends. */
const MOST_PAIRS_IN_A_MATRIX = 6;

/** Pairs that cover a rectangle once; or, in a damaged file, too many to be anything else. */
export function recognises({ lines }: MazeSource): boolean {
  const sample = filledLines(lines, SAMPLE_LINES);
  const cells = sample.flatMap((line) => NUM.parse(lines.text(line)) ?? []);
  const pairs = new Set(cells.map(({ x, y }) => `${x} ${y}`)).size;
  if (pairs > MOST_PAIRS_IN_A_MATRIX) return pairs >= 0.75 * sample.length;
  const width = 1 + Math.max(-1, ...cells.map(({ x }) => x));
  const height = 1 + Math.max(-1, ...cells.map(({ y }) => y));
  return pairs > 0 && pairs === sample.length && pairs === width * height;
}

export function read(source: MazeSource): MazeLevel[] {
  const listed = filledLines(source.lines);
  return listed.length > 0 ? [readCellList(source, listed, NUM)] : [];
}

export function write({ maze: given }: NamedMaze, { warn }: WriteContext): Uint8Array {
  const { cells: { width, height }, maze } = inThinWalls(given, "num", warn);
  warnOfOpenBorder(maze, warn);
  warnOfLostEnds(maze, "num", warn);
  const sidesOf = Array.from(
    { length: 16 },
    (_, walls) => SIDES.map((side) => walls & side ? 1 : 0).join(" "),
  );
  return concat(Array.from({ length: width }, (_, x) => {
    let column = "";
    for (let y = 0; y < height; y++) {
      column += `${x} ${y} ${sidesOf[wallsAt(maze, x, height - 1 - y)]}\n`;
    }
    return utf8(column);
  }));
}
