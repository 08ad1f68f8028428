// The ways in which programs save the four sides of each cell.
import { commonest } from "../../commonest.ts";
import type { Place } from "../../diagnostic.ts";
import { type Position, positionAt, type Size } from "../../geometry.ts";
import { type Fields, isCount, isObject } from "../../json_values.ts";
import type { Lines } from "../../text.ts";
import { filledLines } from "../filled_lines.ts";
import { documentIn, placeIn } from "../keyed/document.ts";
import { endsIn, nameIn } from "../keyed/ends.ts";
import { gridsIn } from "../keyed/grids.ts";
import type { StatedEnds } from "../stated_ends.ts";
import { type Captions, labelledEndsIn } from "../symbols/captions.ts";
import { EAST, NORTH, SOUTH, WEST } from "./lattice.ts";
import { type Masks, ordersOf, type SideBits } from "./side_bits.ts";

/** One maze's cells, as a file has them. */
export interface CellSource extends Masks {
  /** The order of the bits, where the file's layout gives it. */
  readonly order?: SideBits;
  /** The sides of the border that the file leaves out, as bits. They are wall. */
  readonly unsaid?: number;
  readonly name?: string;
  readonly ends?: StatedEnds;
  readonly captions?: Captions;
  place(cell: Position): Place;
}

/** Higher bits are a program's own flags. */
const [SIDES, LARGEST_MASK] = [15, 255];
const COMPASS: SideBits = { north: NORTH, east: EAST, south: SOUTH, west: WEST };
const VALUE = /[^\s,;"[\]{}]+/g;
const HEX_ROW = /^[\da-f]{3,}$/i;
const EMPTY_CELL = /\d"?[,;] *[,;]+ *"?\d/;

/** The mazes in a file. Of one that is not JSON, only the first `most` lines are looked at. */
export function cellSourcesIn(lines: Lines, most?: number): CellSource[] {
  const document = documentIn(lines);
  if (document === undefined) return inHooks(lines, most) ?? inLines(lines, most);
  const lists = isObject(document) ? inWallLists(lines, document) : [];
  return lists.length > 0 ? lists : inGrids(lines, document);
}

/** The values of a line, with NaN for one that is no mask. */
function masksOn(text: string, isHex: boolean): number[] {
  if (isHex && HEX_ROW.test(text)) return [...text].map((digit) => parseInt(digit, 16));
  const values = (text.match(VALUE) ?? []).map(Number)
    .map((value) => isCount(value) && value <= LARGEST_MASK ? value : NaN);
  return EMPTY_CELL.test(text) ? [...values, NaN] : values;
}

function inLines(lines: Lines, most?: number): CellSource[] {
  const filled = filledLines(lines, most);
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
  if (width === 0 || !isWhole) return [];
  const masks = new Uint8Array(width * (last - first));
  values.slice(first, last).forEach((row, y) => masks.set(row, y * width));
  const place = ([x, y]: Position): Place => {
    const line = filled[first + y];
    return lines.place(line, 1 + (isHex ? x : [...lines.text(line).matchAll(VALUE)][x].index));
  };
  const captions = { above: filled.slice(0, first), below: filled.slice(last) };
  const size = { width, height: last - first };
  // Digits that leave their order in doubt are left to the format hex, which fixes it.
  if (isHex && ordersOf({ ...size, masks }).length !== 1) return [];
  const ends = flaggedEnds(masks, size);
  return [{ ...size, masks: masks.map((mask) => mask & SIDES), ends, captions, place }];
}

/** A character a cell, which draws its walls to the north and the east: `_`, `|`, both or neither. */
const HOOKS: Readonly<Record<string, number>> = {
  "_": NORTH,
  "|": EAST,
  "7": NORTH | EAST,
  "*": 0,
};

function inHooks(lines: Lines, most?: number): CellSource[] | null {
  const filled = filledLines(lines, most);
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
  return [{
    width,
    height,
    masks,
    order: COMPASS,
    unsaid: SOUTH | WEST,
    captions: { above: filled.slice(0, first), below: [] },
    place: ([x, y]) => lines.place(filled[first + y], x + 1),
  }];
}

/** Where just two cells have a higher bit, and not the same one, the lower bit is the start. */
function flaggedEnds(masks: Uint8Array, size: Size): StatedEnds | undefined {
  const flags = masks.filter((mask) => mask > SIDES).sort();
  if (flags.length !== 2 || (flags[0] | SIDES) === (flags[1] | SIDES)) return undefined;
  const [start, goal] = Array.from(flags, (mask) => positionAt(size, masks.indexOf(mask)));
  return { start, goals: [goal], source: "the higher bits", order: "x,y" };
}

const SIDE_KEYS = [
  /^n$|north|top|^up/i,
  /^e$|east|right/i,
  /^s$|south|bottom|down/i,
  /^w$|west|left/i,
];

function isFlag(value: unknown): boolean {
  return typeof value === "boolean" || value === 0 || value === 1;
}

/** A cell's bits: a number, a list of four flags, an object with them, or any of those under a key. */
function maskOf(cell: unknown, isInner = false): number | null {
  if (isCount(cell)) return cell <= LARGEST_MASK ? cell & SIDES : null;
  if (typeof cell !== "object" || cell === null) return null;
  const entries = Object.entries(cell);
  const flags = Array.isArray(cell)
    ? cell
    : SIDE_KEYS.map((side) => entries.find(([key]) => side.test(key))?.[1]);
  if (flags.length === 4 && flags.every(isFlag)) {
    return flags.reduce((mask, flag, side) => mask | Number(flag) << side, 0);
  }
  const inner = entries.find(([key]) => /wall|side|door|open|passage|link/i.test(key));
  return inner && !isInner ? maskOf(inner[1], true) : null;
}

function inGrids(lines: Lines, document: unknown): CellSource[] {
  return gridsIn(document, (cell) => maskOf(cell) !== null).flatMap(({ rows, owners, pathTo }) => {
    const width = rows[0].length;
    if (rows.some(({ length }) => length !== width)) return [];
    const masks = new Uint8Array(width * rows.length);
    for (let at = 0; at < masks.length; at++) {
      masks[at] = maskOf(rows[Math.floor(at / width)][at % width])!;
    }
    const place = (cell: Position): Place => placeIn(lines, pathTo(cell));
    return [{
      width,
      height: rows.length,
      masks,
      name: nameIn(owners),
      ends: endsIn(owners),
      place,
    }];
  });
}

/** A list of lists of flags. */
interface Flags extends Size {
  readonly key: string;
  readonly rows: readonly (readonly unknown[])[];
}

const UPRIGHT_KEY = /^v$|^v_?wall|walls?_?v$|vert|east|right|west|left/i;
const LEVEL_KEY = /^h$|^h_?wall|walls?_?h$|hori|south|bottom|down|north|top/i;

function flagsUnder(owner: Fields, pattern: RegExp): Flags | undefined {
  return Object.entries(owner).flatMap(([key, rows]) => {
    const isFlags = pattern.test(key) && Array.isArray(rows) && rows.length > 0 &&
      rows.every((row) => Array.isArray(row) && row.length === rows[0].length && row.every(isFlag));
    return isFlags ? [{ key, rows, width: rows[0].length, height: rows.length }] : [];
  })[0];
}

/** One list for the walls between columns and one for those between rows, with or without the border. */
function inWallLists(lines: Lines, document: Fields): CellSource[] {
  const owner = [document, ...Object.values(document).filter(isObject)]
    .find((owner) => flagsUnder(owner, UPRIGHT_KEY) && flagsUnder(owner, LEVEL_KEY));
  if (!owner) return [];
  const [upright, level] = [flagsUnder(owner, UPRIGHT_KEY)!, flagsUnder(owner, LEVEL_KEY)!];
  const [width, height] = [level.width, upright.height];
  const spare = upright.width - width;
  if (Math.abs(spare) > 1 || level.height - height !== spare) return [];
  // With a wall for each cell, the lists hold the border on one side: the side that is all alike.
  const isAlike = (flags: readonly unknown[]): boolean =>
    flags.filter((flag) => !flag !== !flags[flags.length >> 1]).length <=
      (flags.length > 4 ? 1 : 0);
  const holds = (end: number): boolean =>
    isAlike([...upright.rows.map((row) => row.at(end)), ...level.rows.at(end)!]);
  if (spare === 0 && holds(0) === holds(-1)) return [];
  const hasFirst = spare > 0 || (spare === 0 && holds(0));
  const hasLast = spare > 0 || (spare === 0 && !hasFirst);
  const before = hasFirst ? 0 : -1;
  const masks = Uint8Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    return (level.rows[y + before]?.[x] ? NORTH : 0) |
      (level.rows[y + before + 1]?.[x] ? SOUTH : 0) |
      (upright.rows[y][x + before] ? WEST : 0) | (upright.rows[y][x + before + 1] ? EAST : 0);
  });
  const owners = [owner, document];
  const path = [...Object.keys(document).filter((key) => document[key] === owner), upright.key];
  return [{
    width,
    height,
    masks,
    order: COMPASS,
    unsaid: (hasFirst ? 0 : NORTH | WEST) | (hasLast ? 0 : SOUTH | EAST),
    name: nameIn(owners),
    ends: endsIn(owners),
    place: ([, y]) => placeIn(lines, [...path, y]),
  }];
}
