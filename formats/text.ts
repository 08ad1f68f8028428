import { concat, LF, SPACE, TAB, utf8 } from "./bytes.ts";
import type { Place, Reporter } from "./diagnostic.ts";
import { byteOrderMark, decodeText, TextNormalizer } from "./encoding.ts";
import { MAX_RECORD_BYTES } from "./limits.ts";
import { mebibytes } from "./wording.ts";

/** Bytes as they arrive from a file, a pipe or memory. Few readers let a chunk be reused. */
export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** The longest line that is worth quoting in a diagnostic. */
export const LONGEST_EXCERPT = 1 << 20;

/**
 * Numbered lines over normalized bytes. Methods take a line's index in this block, from 0. Hot
 * paths read `bytes` between `start` and `end`; others ask for `text`.
 */
export class Lines {
  readonly count: number;
  /** Where each line starts, and after them where one more would. */
  readonly #starts: Uint32Array;

  constructor(readonly bytes: Uint8Array, readonly firstNumber: number = 1) {
    let starts = new Uint32Array(256);
    let count = 0;
    for (let at = 0; at < bytes.length;) {
      const lineEnd = bytes.indexOf(LF, at);
      at = (lineEnd < 0 ? bytes.length : lineEnd) + 1;
      if (++count === starts.length) {
        const larger = new Uint32Array(count * 4);
        larger.set(starts);
        starts = larger;
      }
      starts[count] = at;
    }
    this.count = count;
    this.#starts = starts;
  }

  /** The line's number in its file, from 1. */
  number(index: number): number {
    return this.firstNumber + index;
  }

  /** Where the line starts, past the byte-order mark that joining two files leaves there. */
  start(index: number): number {
    const { bytes } = this;
    const at = this.#starts[index];
    return bytes[at] === 0xef && bytes[at + 1] === 0xbb && bytes[at + 2] === 0xbf ? at + 3 : at;
  }

  /** Where the line ends, trailing white space included. */
  rawEnd(index: number): number {
    return this.#starts[index + 1] - 1;
  }

  /** Where the line ends, trailing white space left out. */
  end(index: number): number {
    const { bytes } = this;
    const start = this.start(index);
    let end = this.rawEnd(index);
    while (end > start && (bytes[end - 1] === SPACE || bytes[end - 1] === TAB)) end--;
    return end;
  }

  /** The bytes in the line, trailing white space included. */
  rawLength(index: number): number {
    return this.rawEnd(index) - this.start(index);
  }

  isBlank(index: number): boolean {
    return this.end(index) === this.start(index);
  }

  /** The line without its trailing white space. */
  text(index: number): string {
    return decodeText(this.bytes.subarray(this.start(index), this.end(index)));
  }

  rawText(index: number): string {
    return decodeText(this.bytes.subarray(this.start(index), this.rawEnd(index)));
  }

  /** The place of a character in a line; `column` counts from 1. */
  place(index: number, column: number = 1): Place {
    const place = { line: this.number(index), column };
    const quotable = this.end(index) - this.start(index) <= LONGEST_EXCERPT;
    return quotable ? { ...place, excerpt: this.text(index) } : place;
  }
}

/** The place of a byte that is on a line or after it. */
export function placeOf(lines: Lines, line: number, offset: number): Place {
  while (line + 1 < lines.count && lines.start(line + 1) <= offset) line++;
  const before = decodeText(lines.bytes.subarray(lines.start(line), offset));
  return lines.place(line, before.length - (before.match(/[\udc00-\udfff]/g)?.length ?? 0) + 1);
}

/** Lines that are short enough together need no look one by one. */
const LINES_AT_ONCE = 1 << 16;

/** Whether no line is longer than a limit. The first that is gets a report. */
export function checkLineLengths(lines: Lines, limit: number, reporter: Reporter): boolean {
  for (let index = 0; index < lines.count; index++) {
    const farther = Math.min(index + LINES_AT_ONCE, lines.count - 1);
    if (lines.rawEnd(farther) - lines.start(index) <= limit) index = farther;
    if (lines.rawEnd(index) - lines.start(index) <= limit) continue;
    reporter.error("too-large", () => ({
      line: lines.number(index),
      column: 1,
      message: `this line is past the limit of ${mebibytes(limit)}`,
      mend: "check that this is the right file, and that it has kept its line ends",
    }));
    return false;
  }
  return true;
}

/** UTF-16 goes through a string, so it is taken in parts. */
const UTF16_PART_BYTES = 1 << 24;

/** All the lines of a file that is in memory. */
export function readLines(bytes: Uint8Array): Lines {
  const normalizer = new TextNormalizer();
  const step = byteOrderMark(bytes).encoding === "utf-8" ? Infinity : UTF16_PART_BYTES;
  const parts: Uint8Array[] = [];
  for (let at = 0; at < bytes.length; at += step) {
    parts.push(normalizer.push(bytes.subarray(at, at + step)));
  }
  parts.push(normalizer.end());
  return new Lines(concat(parts.filter((part) => part.length > 0)));
}

/** Normalized chunks, for a reader to which a line end is just white space. */
export async function* streamText(chunks: Chunks): AsyncGenerator<Uint8Array> {
  const normalizer = new TextNormalizer();
  for await (const chunk of chunks) yield normalizer.push(chunk);
  yield normalizer.end();
}

/** Ends a line that was cut, so that it cannot pass for a short one with trailing spaces. */
const CUT_MARK = utf8("...");

/**
 * A stream as blocks of normalized bytes, cut at line ends. Only the last may lack one. Of a line
 * that is longer than `longest`, only enough is kept for its reader to see that it is. Most
 * blocks are parts of a chunk, and last only as long as its source leaves it alone.
 */
export async function* streamBlocks(
  chunks: Chunks,
  longest: number = MAX_RECORD_BYTES,
): AsyncGenerator<Uint8Array> {
  let unended: Uint8Array[] = [];
  let held = 0;
  for await (const chunk of streamText(chunks)) {
    const cut = chunk.lastIndexOf(LF) + 1;
    if (cut > 0) {
      const joint = unended.length > 0 ? chunk.indexOf(LF) + 1 : 0;
      if (joint > 0) yield concat([...unended, chunk.subarray(0, joint)]);
      if (joint < cut) yield chunk.subarray(joint, cut);
      [unended, held] = [[], 0];
    }
    if (cut === chunk.length || unended.at(-1) === CUT_MARK) continue;
    unended.push(held > longest ? CUT_MARK : chunk.slice(cut));
    held += chunk.length - cut;
  }
  if (unended.length > 0) yield concat(unended);
}

/** The lines of a stream, a block at a time. */
export async function* streamLines(chunks: Chunks, longest?: number): AsyncGenerator<Lines> {
  let nextNumber = 1;
  for await (const block of streamBlocks(chunks, longest)) {
    const lines = new Lines(block, nextNumber);
    nextNumber += lines.count;
    yield lines;
  }
}
