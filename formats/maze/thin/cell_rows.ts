// Cells in the lines of a text, row by row: bit masks, characters, or two tables of walls.
import { commonest } from "../../commonest.ts";
import type { Place } from "../../diagnostic.ts";
import { type Position, positionAt, type Size } from "../../geometry.ts";
import { isCount } from "../../json_values.ts";
import type { Lines } from "../../text.ts";
import { filledLines } from "../filled_lines.ts";
import { inRows } from "../keyed/rows_and_columns.ts";
import { sidesListed } from "../keyed/side_words.ts";
import type { StatedEnds } from "../stated_ends.ts";
import { labelledEndsIn } from "../symbols/captions.ts";
import { type CellSource, COMPASS, LARGEST_MASK, SIDES } from "./cell_source.ts";
import { EAST, NORTH, SOUTH, WEST } from "./lattice.ts";
import { ordersOf } from "./side_bits.ts";
import { inTwoTables } from "./two_tables.ts";
import { betweenEither, type Flags, type WallLists } from "./wall_lists.ts";

const VALUE = /[^\s,;"[\]{}]+/g;
const HEX_ROW = /^[\da-f]{3,}$/i;
const EMPTY_CELL = /\d"?[,;] *[,;]+ *"?\d/;

/** The maze in a file's first `most` lines, if it is in one of those layouts. */
export function cellsInRows(lines: Lines, most?: number): CellSource | null {
  const filled = filledLines(lines, most);
  return inHooks(lines, filled) ?? inTwoTables(lines, filled) ?? inMasks(lines, filled);
}

/** The values of a line, with NaN for one that is no mask. */
function masksOn(text: string, isHex: boolean): number[] {
  if (isHex && HEX_ROW.test(text)) return [...text].map((digit) => parseInt(digit, 16));
  const values = (text.match(VALUE) ?? []).map((value) =>
    /^[01]{4}$/.test(value) ? parseInt(value, 2) : sidesListed(value) ?? Number(value)
  )
    .map((value) => isCount(value) && value <= LARGEST_MASK ? value : NaN);
  return EMPTY_CELL.test(text) ? [...values, NaN] : values;
}

function inMasks(lines: Lines, filled: readonly number[]): CellSource | null {
  const isHex = filled.filter((line) => HEX_ROW.test(lines.text(line))).length > filled.length / 2;
  const values = filled.map((line) => masksOn(lines.text(line), isHex));
  const numbers = values.map((row) => row.filter((value) => value >= 0).length);
  const width = commonest(numbers.filter((length) => length > 2));
  const isRow = (row: number[], at: number): boolean =>
    row.length === width && numbers[at] === width;
  const [first, last] = [values.findIndex(isRow), values.findLastIndex(isRow) + 1];
  // Beside the rows, a line with as many values or with more than a pair of numbers is a damaged one.
  const isWhole = values.every((row, at) =>
    at >= first && at < last ? isRow(row, at) : numbers[at] <= 2 &&
      (row.length !== width || numbers[at] === 0 ||
        labelledEndsIn(lines.text(filled[at])).length > 0)
  );
  if (width === 0 || !isWhole) return null;
  const masks = new Uint8Array(width * (last - first));
  values.slice(first, last).forEach((row, y) => masks.set(row, y * width));
  const place = ([x, y]: Position): Place => {
    const line = filled[first + y];
    return lines.place(line, 1 + (isHex ? x : [...lines.text(line).matchAll(VALUE)][x].index));
  };
  const captions = { above: filled.slice(0, first), below: filled.slice(last) };
  const size = { width, height: last - first };
  if (masks.every((mask) => mask < 4)) {
    const walls = inTwoBits(masks, width);
    return walls && { ...walls, captions, place };
  }
  // Digits that leave their order in doubt are left to the format hex, which fixes it.
  if (isHex && ordersOf({ ...size, masks }).length !== 1) return null;
  const ends = flaggedEnds(masks, size);
  return { ...size, masks: masks.map((mask) => mask & SIDES), ends, captions, place };
}

/** With 0 to 3 as the marks of a matrix, the ends are rare. */
const LEAST_OF_EACH = 0.04;

/** A bit for one upright side of each cell, and a bit for one level side. */
function inTwoBits(masks: Uint8Array, width: number): WallLists | null {
  const isCommon = (value: number): boolean =>
    masks.filter((mask) => mask === value).length > Math.max(1, LEAST_OF_EACH * masks.length);
  const flags = (bit: number): Flags => inRows(Array.from(masks, (mask) => mask & bit), width);
  return [0, 1, 2, 3].every(isCommon) ? betweenEither(flags(1), flags(2)) : null;
}

/** A character a cell, which draws its walls to the north and the east: `_`, `|`, both or neither. */
const HOOKS: Readonly<Record<string, number>> = {
  "_": NORTH,
  "|": EAST,
  "7": NORTH | EAST,
  "*": 0,
};

function inHooks(lines: Lines, filled: readonly number[]): CellSource | null {
  const first = filled.findIndex((line) => /^[_7]*_[_7]*7$/.test(lines.text(line)));
  const texts = first < 0 ? [] : filled.slice(first).map((line) => lines.text(line));
  const [width, height] = [texts[0]?.length, texts.length];
  if (height < 2 || !texts.every((text) => text.length === width && /^[_|7*]*[|7]$/.test(text))) {
    return null;
  }
  const own = (x: number, y: number): number => HOOKS[texts[y]?.[x]] ?? 0;
  const masks = Uint8Array.from({ length: width * height }, (_, at) => {
    const [x, y] = positionAt({ width, height }, at);
    return own(x, y) | (own(x, y + 1) & NORTH ? SOUTH : 0) | (own(x - 1, y) & EAST ? WEST : 0);
  });
  return {
    width,
    height,
    masks,
    order: COMPASS,
    unsaid: SOUTH | WEST,
    endOrder: "row,column",
    captions: { above: filled.slice(0, first), below: [] },
    place: ([x, y]) => lines.place(filled[first + y], x + 1),
  };
}

/** Where just two cells have a higher bit, and not the same one, the lower bit is the start. */
function flaggedEnds(masks: Uint8Array, size: Size): StatedEnds | undefined {
  const flags = masks.filter((mask) => mask > SIDES).sort();
  if (flags.length !== 2 || (flags[0] | SIDES) === (flags[1] | SIDES)) return undefined;
  const [start, goal] = Array.from(flags, (mask) => positionAt(size, masks.indexOf(mask)));
  return { start, goals: [goal], source: "the higher bits", order: "x,y" };
}
