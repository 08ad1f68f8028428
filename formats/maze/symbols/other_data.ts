// Lists and tables of measurements. Some stretch of their digits is bound to look like a maze.
import type { Lines } from "../../text.ts";
import { filledLines, SAMPLE_LINES } from "../filled_lines.ts";
import { shortText } from "./captions.ts";
import { headedKinds } from "./headed.ts";

const LEAST_LINES = 6;
/** A title and a total. */
const MOST_CAPTIONS = 2;
/** The share of a table's lines that must be alike. */
const MOST = 0.8;
const SHORT_NUMBER = /^-?\d{1,8}$/;
const PAIR = /^[([]?-?\d+[,;\s]+-?\d+[)\]]?,?$/;
/** One or two tiles, as tauler writes them. */
const NARROW_ROW = /^[0-3](,[0-3])?$/;
/** Wall and floor are far more of a maze than this. */
const MOST_IN_TWO_DIGITS = 0.6;
const NAME = /^"?[a-z_]/i;
/** How spreadsheets and data frames label columns that have no names. */
const COLUMN_LABEL = /^"?([a-z]{1,2}|([cvx]|col\D*|field)\d+)"?$/i;
const LEAST_LABELS = 5;
/** Wall, floor and the two ends. */
const USUAL_VALUES = 4;

/** Whether a text is a number or two on each line, a table whose columns have names, or hexagons. */
export function looksLikeOtherData(lines: Lines): boolean {
  const [filled, kinds] = [filledLines(lines, SAMPLE_LINES), headedKinds(lines)];
  const texts = filled.filter((line) => kinds?.[line] !== "header").map((line) =>
    shortText(lines, line)
  );
  const trimmed = texts.map((text) => text.trim());
  return filled.length >= LEAST_LINES &&
    (isListOfNumbers(trimmed) || isNamedTable(trimmed) || isStaggered(texts.slice(MOST_CAPTIONS)));
}

/** Whether spaced rows are set in by half a tile in turn, as those of a hexagonal grid are. */
function isStaggered(texts: readonly string[]): boolean {
  return texts.length > 2 &&
    texts.every((text, y) =>
      /^ ?\S( \S){3,} *$/.test(text) && (y === 0 || (text[0] === " ") !== (texts[y - 1][0] === " "))
    );
}

function isListOfNumbers(texts: readonly string[]): boolean {
  const items = texts.filter((text) => SHORT_NUMBER.test(text) || PAIR.test(text));
  // A maze may have its route listed under it.
  if (texts.length - items.length > MOST_CAPTIONS) return false;
  const digits = items.join("").replace(/\D/g, "");
  // Where 0 is the only digit, it draws obstacles on a floor of spaces.
  if (!items.slice(1).some((text) => /[1-9]/.test(text))) return false;
  const hasOneStart = digits.indexOf("2") === digits.lastIndexOf("2");
  if (hasOneStart && items.every((text) => NARROW_ROW.test(text))) return false;
  const [first, second] = [..."0123456789"].map((digit) => digits.split(digit).length - 1)
    .sort((a, b) => b - a);
  // Rows as short as this are a maze only in 0 and 1, with a few marks.
  const isNarrow = digits.length < 3 * items.length &&
    digits.replace(/[01]/g, "").length > items.length / 2;
  return isNarrow || first + second < MOST_IN_TWO_DIGITS * digits.length;
}

function isNamedTable([heading, ...body]: readonly string[]): boolean {
  const delimiter = /[,;\t]/.exec(heading)?.[0] ?? " ";
  const names = heading.split(delimiter).map((name) => name.trim());
  if (names.length < 2 || !names.every((name) => NAME.test(name))) return false;
  if (names.length >= LEAST_LABELS && COLUMN_LABEL.test(names.at(-1)!)) return false;
  const rows = body.map((text) => text.split(delimiter).map((value) => value.trim()))
    .filter((row) => row.length === names.length);
  const values = new Set(rows.flat());
  const isWalledIn = rows.filter((row) => row.at(-1) === rows[0].at(-1) && row[0] === row.at(-1))
    .length >= MOST * rows.length;
  // Words with spaces between them may as well be a title.
  const mayBeTitle = delimiter === " " && values.size <= USUAL_VALUES;
  return rows.length >= MOST * body.length && !isWalledIn && !mayBeTitle &&
    new Set(names).size === names.length && !names.some((name) => values.has(name));
}
