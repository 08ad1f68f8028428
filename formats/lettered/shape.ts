import type { Reporter } from "../diagnostic.ts";
import type { Size } from "../geometry.ts";
import type { Lines } from "../text.ts";
import { count, grouped, quoted } from "../wording.ts";
import type { Alphabet } from "./alphabet.ts";
import type { Row } from "./rows.ts";
import type { Section } from "./sections.ts";

export interface SectionRows {
  readonly lines: Lines;
  readonly alphabet: Alphabet;
  readonly section: Section;
  readonly rows: readonly Row[];
  readonly reporter: Reporter;
}

/** Whether the header declares a board that may exist. Nothing is allocated before this. */
export function checkLimit(
  { lines, alphabet, section, reporter }: Omit<SectionRows, "rows">,
): boolean {
  const { size, header } = section;
  if (!size || size.width * size.height <= alphabet.maxTiles) return true;
  reporter.error("too-large", () => ({
    ...lines.place(header ?? section.rows[0]),
    message: `a ${alphabet.noun} of ${size.width}x${size.height} is past the limit of ` +
      `${grouped(alphabet.maxTiles)} ${alphabet.unit}s`,
    mend: `check the header, or make the ${alphabet.noun} smaller`,
  }));
  return false;
}

/** Whether the rows are the rectangle that the header declares. Reports each way they are not. */
export function checkShape(read: SectionRows): boolean {
  const { size } = read.section;
  if (!size || size.width === 0 || size.height === 0) {
    reportBadHeader(read);
    return false;
  }
  const countIsRight = read.rows.length === size.height;
  if (!countIsRight && isSwapped(read.rows, size)) {
    reportSwappedHeader(read, size);
    checkRowLengths(read, size.height);
    return false;
  }
  if (!countIsRight) reportRowCount(read, size);
  return checkRowLengths(read, size.width) && countIsRight;
}

function isSwapped(rows: readonly Row[], { width, height }: Size): boolean {
  return rows.length === width &&
    rows.filter((row) => row.length === height).length > rows.length / 2;
}

function reportBadHeader({ lines, section: { header }, rows, reporter }: SectionRows): void {
  const found = header === null ? "a row" : quoted(lines.text(header).trim());
  reporter.error("bad-header", () => ({
    ...lines.place(header ?? rows[0].line),
    message: `expected a header of two positive numbers, WIDTH HEIGHT, but found ${found}`,
    mend: rows.length === 0
      ? "delete this line, or put a header and rows here"
      : `the rows call for the header "${rows[0].length} ${rows.length}"`,
  }));
}

function reportSwappedHeader(
  { lines, alphabet, section, reporter }: SectionRows,
  { width, height }: Size,
): void {
  reporter.error("bad-header", () => ({
    ...lines.place(section.header!),
    message: `width and height are swapped: there are ${count(width, "row")} of ` +
      count(height, alphabet.unit),
    mend: `write "${height} ${width}"`,
  }));
}

function rowCountMend({ rows, alphabet }: SectionRows, { height }: Size): string {
  const surplus = rows.length - height;
  const startsAnother = surplus > 1 && rows[height].line > rows[height - 1].line + 1;
  if (startsAnother) {
    const header = `"${rows[height].length} ${surplus}"`;
    return `if another ${alphabet.noun} starts here, put a header such as ${header} above it`;
  }
  return `${surplus > 0 ? "delete" : "add"} ${count(Math.abs(surplus), "row")}` +
    (rows.length > 0 ? `, or change the header's height to ${rows.length}` : "");
}

function reportRowCount(read: SectionRows, size: Size): void {
  const { lines, section, rows, reporter } = read;
  const { height } = size;
  reporter.error("row-count", () => ({
    ...lines.place(rows.length > height ? rows[height].line : section.header!),
    message: `expected ${count(height, "row")} as the header says, but found ${rows.length}`,
    mend: rowCountMend(read, size),
  }));
}

function checkRowLengths({ lines, alphabet, rows, reporter }: SectionRows, width: number): boolean {
  let allRight = true;
  for (let first = 0, next = 1; first < rows.length; first = next++) {
    const { line, indent, length } = rows[first];
    if (length === width) continue;
    while (rows[next]?.length === length) next++;
    const run = next - first;
    const subject = run === 1 ? "this row has" : `${run} rows from here have`;
    const change = length > width ? "delete" : "add";
    allRight = false;
    reporter.error("row-length", () => ({
      ...lines.place(line, indent + Math.min(length, width) + 1),
      message: `expected ${count(width, alphabet.unit)} in a row, but ${subject} ${length}`,
      mend: run === rows.length
        ? `change the header's width to ${length}`
        : `${change} ${count(Math.abs(length - width), alphabet.unit)}`,
    }));
  }
  return allRight;
}
