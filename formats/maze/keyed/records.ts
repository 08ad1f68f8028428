// A table with a line for each tile or cell. It is turned into the objects that JSON would have had.
import { commonest } from "../../commonest.ts";
import { type Fields, isCount } from "../../json_values.ts";
import { MAX_SPAN } from "../../limits.ts";
import type { Lines } from "../../text.ts";
import { filledLines, SAMPLE_LINES } from "../filled_lines.ts";
import { shortText } from "../symbols/captions.ts";
import { plain } from "../symbols/values.ts";
import type { Document } from "./document.ts";
import { pointIn } from "./points.ts";
import { sideNamed, sidesListed } from "./side_words.ts";

const VALUE = /[^\s,;"'()[\]{}|=:]+/g;
const AXIS_NAME = /row|col|fila|lin[eh]|ligne|cell|tile|node|pos|coord|(^|_)[xy](_|$)/i;
const [LEAST_RECORDS, MOST_VALUES] = [9, 16];
/** A size, the ends and a few remarks. */
const MOST_CAPTIONS = 12;

interface Column {
  readonly values: readonly (string | number)[];
  name?: string;
}

function valuesOn(lines: Lines, line: number): string[] {
  return shortText(lines, line).match(VALUE) ?? [];
}

function isWord(value: string | number): value is string {
  return typeof value === "string" && /^[a-z_]+$/i.test(value);
}

function isFlags({ values }: Column): boolean {
  return values.every((value) => value === 0 || value === 1);
}

/** Each side of a maze's cells is wall in about half of them. A narrow open map has far fewer. */
function isHalfSet(column: Column): boolean {
  const set = column.values.filter((value) => value).length;
  return isFlags(column) && Math.abs(set / column.values.length - 0.5) < 0.3;
}

/** The records of a file, if it has a short line for each tile or cell. */
export function recordsIn(lines: Lines): Document | null {
  const sample = lines.count > MAX_SPAN ? [] : filledLines(lines, SAMPLE_LINES);
  const width = commonest(sample.map((line) => valuesOn(lines, line).length));
  if (width < 3 || width > MOST_VALUES) return null;
  // A long table of something else is given up after its first lines.
  const opening = recordsOn(lines, sample, width);
  return opening && sample.length === SAMPLE_LINES
    ? recordsOn(lines, filledLines(lines), width)
    : opening;
}

function recordsOn(lines: Lines, filled: readonly number[], width: number): Document | null {
  const all = filled.map((line) => valuesOn(lines, line).map(plain));
  const isRecord = (values: string[]): boolean =>
    values.length === width && values.some((value) => /^\d/.test(value));
  const [first, last] = [all.findIndex(isRecord), all.findLastIndex(isRecord) + 1];
  const body = all.slice(first, last);
  if (body.length < LEAST_RECORDS || all.length - body.length > MOST_CAPTIONS) return null;
  if (!body.every(isRecord)) return null;

  const columns = named(
    body[0].map((_, at) => (
      { values: body.map((values) => /^-?\d+$/.test(values[at]) ? Number(values[at]) : values[at]) }
    )),
    all.slice(0, first),
  );
  const cells = asRecords(columns);
  if (!cells) return null;
  const [height, across] = all.slice(0, first)
    .map((values) => values.join(" ").match(/\d+/g)?.map(Number) ?? [])
    .find(([a, b]) => a * b === cells.length) ?? [];
  const isHeading = (line: number): boolean => valuesOn(lines, line).length === width;
  return {
    value: across ? { width: across, height, cells } : { cells },
    captions: {
      above: filled.slice(0, first).filter((line) => !isHeading(line)),
      below: filled.slice(last),
    },
    place: ([, index = 0]) => lines.place(filled[first + Number(index)]),
  };
}

/** The columns that vary, named by a heading, by words on each line, or by a remark on the sides. */
function named(columns: Column[], above: readonly string[][]): Column[] {
  const isLabel = ({ values }: Column): boolean =>
    isWord(values[0]) && values.every((value) => value === values[0]);
  const data = columns.filter((column) => !isLabel(column));
  const heading = above.findLast((words) => words.length === columns.length && words.every(isWord));
  const labels = columns.filter(isLabel).map(({ values }) => String(values[0]));
  columns.forEach((column, at) => {
    const mayBeLabelled = labels.length >= data.length || (at === 1 && !isFlags(column));
    const label = mayBeLabelled && at > 0 && isLabel(columns[at - 1]);
    column.name = heading?.[at] ?? (label ? String(columns[at - 1].values[0]) : undefined);
  });
  const sides = [labels, ...above].map((words) => words.filter((word) => sideNamed(word)))
    .find((words) => words.length === 4 && sidesListed(words));
  const flags = data.filter(isFlags).slice(-4);
  if (sides && flags.length === 4 && !flags.every(({ name }) => name)) {
    flags.forEach((column, at) => column.name = sides[at]);
  }
  return data;
}

/** An object for each line. Columns without names are a position or a count, and then the tile. */
function asRecords(columns: readonly Column[]): Fields[] | null {
  if (columns.length === 0) return null;
  const count = columns[0].values.length;
  const recordAt = (index: number, some: readonly Column[]): Fields =>
    Object.fromEntries(some.map(({ name, values }) => [name, values[index]]));
  const isCounting = ({ values }: Column): boolean =>
    values.every((value, at) => value === Number(values[0]) + at);
  const data = columns.filter((column) => !isCounting(column));
  if (!pointIn(recordAt(0, data))) {
    const [down, across] = data;
    const pairs = new Set(down?.values.map((value, at) => `${value} ${across?.values[at]}`));
    const isPositions = data.length > 2 && pairs.size === count &&
      [down, across].every(({ values }) => values.every(isCount));
    // Other names are those of other things, such as a subject and a trial.
    const areAxes = [down, across].every((column) => !column?.name || AXIS_NAME.test(column.name));
    if (isPositions && areAxes) [down.name, across.name] = ["row", "col"];
    else if (data.length !== 4 || !data.every(isHalfSet)) return null;
  }
  const rest = data.filter(({ name }) => !name);
  const letters = rest.find(({ values }) =>
    values.some((value) => String(value).length > 1) &&
    values.every((value) => isWord(value) && sidesListed(value))
  );
  const flags = rest.filter(isFlags);
  if (letters) letters.name = "sides";
  else if (rest.length === 1) rest[0].name = "value";
  else if (rest.length > 0 && flags.length !== 4) return null;
  const known = data.filter(({ name }) => name);
  return Array.from({ length: count }, (_, index) => ({
    ...recordAt(index, known),
    ...flags.length === 4 && { sides: flags.map(({ values }) => values[index]) },
  }));
}
