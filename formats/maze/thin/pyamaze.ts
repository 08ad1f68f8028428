import { Reporter } from "../../diagnostic.ts";
import type { MazeSource } from "../codec.ts";
import { filledLines } from "../filled_lines.ts";
import { shapeless } from "../level.ts";
import type { MazeLevel } from "../maze.ts";
import { type CellList, readCellList } from "./cell_list.ts";
import { EAST, NORTH, SOUTH, WEST } from "./lattice.ts";

const SIDES: Readonly<Record<string, number>> = { N: NORTH, E: EAST, S: SOUTH, W: WEST };
const HEADER = /^\W*cell\W+([NESW])\W+([NESW])\W+([NESW])\W+([NESW])((?:\W+\w+)*)\W*$/i;
/** A spreadsheet may change the separators and the quotation marks, so any will do. */
const LINE =
  /^[\s",;]*\(\s*([1-9]\d{0,8})\s*,\s*([1-9]\d{0,8})\s*\)((?:[\s",;]+[01]){4})(?=[\s",;]|$)/;
const EMPTY_LINE = /^[\s",;]*$/;

const valuesIn = (text: string): number => text.match(/[^\s",;]+/g)?.length ?? 0;

/** `extras` counts the columns that a program has added after the sides, which are passed over. */
function listWith(sides: readonly number[], extras: number): CellList {
  return {
    form: '"(ROW, COLUMN)" from 1, then 0 or 1 for each side',
    upward: false,
    assumed: {
      start: "the start is the bottom right cell",
      goals: "the goal is the top left cell",
    },
    parse: (text) => {
      const match = LINE.exec(text);
      if (!match || valuesIn(text.slice(match[0].length)) !== extras) return null;
      const open = match[3].match(/[01]/g)!;
      const walls = sides.reduce((bits, side, at) => open[at] === "1" ? bits : bits + side, 0);
      return { x: Number(match[2]) - 1, y: Number(match[1]) - 1, walls };
    },
    isEmpty: (text) => EMPTY_LINE.test(text),
    label: ([x, y]) => `(${y + 1}, ${x + 1})`,
    ends: ({ width, height }) => ({ start: [width - 2, height - 2], goals: [[1, 1]] }),
  };
}

export function read(source: MazeSource): MazeLevel[] {
  const { file, lines } = source;
  const filled = filledLines(lines).filter((line) => !EMPTY_LINE.test(lines.text(line)));
  if (filled.length === 0) return [];
  const at = Math.max(0, filled.findIndex((line) => HEADER.test(lines.text(line))));
  const [, ...names] = HEADER.exec(lines.text(filled[at])) ?? [];
  const sides = names.slice(0, 4).map((letter) => SIDES[letter.toUpperCase()]);
  if (new Set(sides).size === 4 && at + 1 < filled.length) {
    return [readCellList(source, filled[at + 1], listWith(sides, valuesIn(names[4])))];
  }
  const reporter = new Reporter(file, 1);
  const place = lines.place(filled[at]);
  reporter.error("bad-header", () => ({
    ...place,
    message: "expected the header cell,E,W,N,S and then a line for each cell",
    mend: "save the maze from pyamaze again",
  }));
  return [shapeless(reporter, place)];
}
