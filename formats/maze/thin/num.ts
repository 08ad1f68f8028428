import { byteOf, concat, SPACE, utf8 } from "../../bytes.ts";
import type { MazeSource, NamedMaze, WriteContext } from "../codec.ts";
import { filledLines, SAMPLE_LINES } from "../filled_lines.ts";
import type { MazeLevel } from "../maze.ts";
import { type CellList, type ListedCell, readCellList } from "./cell_list.ts";
import { CONTEST_ASSUMPTIONS, contestEnds, warnOfLostEnds } from "./contest_ends.ts";
import { EAST, inThinWalls, NORTH, SOUTH, wallsAt, warnOfOpenBorder, WEST } from "./lattice.ts";

const LINE = /^\s*(\d{1,9})\s+(\d{1,9})\s+([01])\s+([01])\s+([01])\s+([01])$/;
const SIDES = [NORTH, EAST, SOUTH, WEST];

const [ZERO, ONE] = [..."01"].map(byteOf);
const MOST_DIGITS = 9;

/** The number that is all of some bytes, or -1. */
function numberIn(bytes: Uint8Array, start: number, end: number): number {
  if (end <= start || end - start > MOST_DIGITS) return -1;
  let number = 0;
  for (let at = start; at < end; at++) {
    const digit = bytes[at] - ZERO;
    if (digit < 0 || digit > 9) return -1;
    number = 10 * number + digit;
  }
  return number;
}

/** A line with single spaces, as programs write it. */
function parseTidy(bytes: Uint8Array, start: number, end: number): ListedCell | null {
  const sides = end - 2 * SIDES.length;
  let gap = start;
  while (gap < sides && bytes[gap] !== SPACE) gap++;
  const x = numberIn(bytes, start, gap);
  const y = numberIn(bytes, gap + 1, sides);
  if (x < 0 || y < 0) return null;
  let walls = 0;
  for (let side = 0, at = sides; at < end; side++, at += 2) {
    if (bytes[at] !== SPACE || (bytes[at + 1] | 1) !== ONE) return null;
    walls += SIDES[side] * (bytes[at + 1] - ZERO);
  }
  return { x, y, walls };
}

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
  parseTidy,
  label: (cell) => cell.join(" "),
  ends: contestEnds,
};

/** A matrix of 0 and 1 has four different pairs in its first columns, and two more for its ends. */
const MOST_PAIRS_IN_A_MATRIX = 6;

/** Pairs that cover a rectangle once; or, in a damaged file, too many to be anything else. */
export async function recognises(source: MazeSource): Promise<boolean> {
  const { lines } = source;
  const sample = filledLines(lines, SAMPLE_LINES);
  const cells = sample.flatMap((line) => NUM.parse(lines.text(line)) ?? []);
  const walls = new Map(cells.map(({ x, y, walls }) => [`${x} ${y}`, walls]));
  const differ = (own: number, other: number | undefined, side: number): boolean =>
    other !== undefined && !own !== !(other & side);
  const atOdds = cells.filter(({ x, y, walls: own }) =>
    differ(own & NORTH, walls.get(`${x} ${y + 1}`), SOUTH) ||
    differ(own & EAST, walls.get(`${x + 1} ${y}`), WEST)
  );
  // Other programs write six numbers too, in orders of their own.
  if (atOdds.length > cells.length / 8 && (await import("./cells.ts")).recognises(source)) {
    return false;
  }
  const pairs = walls.size;
  if (pairs > MOST_PAIRS_IN_A_MATRIX) return pairs >= 0.75 * sample.length;
  const width = 1 + Math.max(-1, ...cells.map(({ x }) => x));
  const height = 1 + Math.max(-1, ...cells.map(({ y }) => y));
  return pairs > 0 && pairs === sample.length && pairs === width * height;
}

export function read(source: MazeSource): MazeLevel[] {
  return filledLines(source.lines, 1).map((first) => readCellList(source, first, NUM));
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
