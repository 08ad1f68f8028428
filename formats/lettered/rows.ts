import { isAscii, SPACE, TAB } from "../bytes.ts";
import type { Lines } from "../text.ts";
import { type Alphabet, OPEN } from "./alphabet.ts";
import type { Section } from "./sections.ts";

/** The tiles of one line, a byte each. */
export interface Row {
  /** The line's index. */
  readonly line: number;
  /** The characters of the line before the first tile. */
  readonly indent: number;
  /** Its letters lie in these bytes. A view of its own would weigh more than a short row does. */
  readonly bytes: Uint8Array;
  readonly from: number;
  readonly length: number;
}

export function lettersOf({ bytes, from, length }: Row): Uint8Array {
  return bytes.subarray(from, from + length);
}

const FIRST_NON_ASCII = 0x80;
const NO_BREAK_SPACE = "\u00a0";

/** One byte for each character, so that columns are right in any encoding. */
function asSingleBytes(text: string): Uint8Array {
  return Uint8Array.from(
    text,
    (character) =>
      character === NO_BREAK_SPACE ? SPACE : Math.min(character.codePointAt(0)!, FIRST_NON_ASCII),
  );
}

function isWhite(byte: number): boolean {
  return byte === SPACE || byte === TAB;
}

/** Whether white space in these rows is floor rather than padding. */
function hasSpaceFloor(lines: Lines, { rows }: Section, { meanings }: Alphabet): boolean {
  if (meanings[SPACE] !== OPEN) return false;
  let hasFloorLetter = false;
  for (const line of rows) {
    const end = lines.end(line);
    let at = lines.start(line);
    while (isWhite(lines.bytes[at])) at++;
    for (; at < end; at++) {
      if (lines.bytes[at] === SPACE) return true;
      hasFloorLetter ||= meanings[lines.bytes[at]] === OPEN;
    }
  }
  return !hasFloorLetter;
}

/** Cuts a section's lines down to their tiles, telling padding from floor by the declared width. */
export function readRows(lines: Lines, section: Section, alphabet: Alphabet): Row[] {
  const width = section.size?.width ?? 0;
  let spaceFloor: boolean | undefined;
  const spacesAreFloor = (): boolean => spaceFloor ??= hasSpaceFloor(lines, section, alphabet);

  function rowAt(line: number): Row {
    let raw = lines.bytes.subarray(lines.start(line), lines.rawEnd(line));
    const isPlain = isAscii(raw);
    if (!isPlain) raw = asSingleBytes(lines.rawText(line));
    let end = raw.length;
    while (end > 0 && isWhite(raw[end - 1])) end--;
    let indent = 0;
    while (indent < end && isWhite(raw[indent])) indent++;
    if (end - indent < width && spacesAreFloor()) {
      indent = Math.max(0, Math.min(indent, end - width));
      while (end - indent < width && raw[end] === SPACE) end++;
    }
    const from = (isPlain ? lines.start(line) : 0) + indent;
    return { line, indent, bytes: isPlain ? lines.bytes : raw, from, length: end - indent };
  }

  const missing = (section.size?.height ?? 0) - section.rows.length;
  const openRows = missing > 0 && spacesAreFloor() ? rowsOfSpaces(lines, section) : [];
  const all = openRows.length === missing ? [...section.rows, ...openRows] : section.rows;
  return all.toSorted((a, b) => a - b).map(rowAt);
}

/** The blank lines of a section that are wide enough to be rows of floor. */
function rowsOfSpaces(lines: Lines, { header, size, rows }: Section): number[] {
  if (header === null || !size) return [];
  const found: number[] = [];
  const lastRow = rows.at(-1) ?? header;
  for (let line = header + 1; line < lines.count; line++) {
    if (!lines.isBlank(line)) {
      if (line > lastRow) break;
    } else if (lines.rawEnd(line) - lines.start(line) >= size.width) found.push(line);
  }
  return found;
}
