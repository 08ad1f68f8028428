// Two tables of 0 and 1 in a text, one for the walls between columns and one for those between rows.
import { isCount } from "../../json_values.ts";
import type { Lines } from "../../text.ts";
import { numbersIn, shortText } from "../symbols/captions.ts";
import type { CellSource } from "./cell_source.ts";
import { betweenEither } from "./wall_lists.ts";

const [LEAST_ROWS, MOST_CAPTIONS] = [5, 8];
const FLAG_ROW = /^[\s,;[\]]*[01][01\s,;[\]]*$/;

/** The cells, if the tables come one after the other, or their rows come by turns. */
export function inTwoTables(lines: Lines, filled: readonly number[]): CellSource | null {
  const isRow = (line: number): boolean =>
    FLAG_ROW.test(lines.text(line)) && numbersIn(shortText(lines, line)).length !== 2;
  const body = filled.filter(isRow);
  if (body.length < LEAST_ROWS || filled.length > body.length + MOST_CAPTIONS) return null;
  const rows = body.map((line) => lines.text(line).match(/[01]/g)!.map(Number));
  const captions = {
    above: filled.filter((line) => line < body[0]),
    below: filled.filter((line) => line > body[body.length - 1]),
  };
  const beside = [...captions.above, ...captions.below];
  const isCaption = (line: number): boolean => !/([01]\W*){4}/.test(lines.text(line));
  if (body.length + beside.length < filled.length || !beside.every(isCaption)) return null;
  const other = rows.find(({ length }) => length !== rows[0].length);
  const half = rows.length / 2;
  const isParted = body[half] > body[half - 1] + 1 ||
    captions.above.some((line) =>
      numbersIn(shortText(lines, line)).toSorted().join() === [half, rows[0].length].sort().join()
    );
  if (!other && !(isParted && isCount(half))) return null;
  const tables = other
    ? [rows[0], other].map((model) => rows.filter(({ length }) => length === model.length))
    : [rows.slice(0, half), rows.slice(half)];
  if (tables[0].length + tables[1].length < rows.length) return null;
  const walls = betweenEither(tables[0], tables[1]);
  return walls && { ...walls, captions, place: () => lines.place(body[0]) };
}
