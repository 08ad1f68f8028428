// The layout that maze JSON and minefield JSON share: objects one after another or in an array,
// each on one line or spread over many.
import { SPACE, utf8 } from "./bytes.ts";
import type { Place, Reporter } from "./diagnostic.ts";
import { decodeText } from "./encoding.ts";
import { type Fields, isObject } from "./json_values.ts";
import { MAX_STRING_BYTES } from "./limits.ts";
import { type Lines, placeOf } from "./text.ts";
import { mebibytes } from "./wording.ts";

const [OPEN_OBJECT, CLOSE_OBJECT, OPEN_ARRAY, CLOSE_ARRAY, QUOTE, BACKSLASH, COMMA] = utf8(
  '{}[]"\\,',
);

/** One of tauler's kinds of JSON. */
export interface JsonKind {
  /** The newest version that this release reads. */
  readonly version: number;
  /** What one object holds, such as "maze". */
  readonly noun: string;
  /** How to mend an object that is not as it should be. */
  readonly mend: string;
}

/** The text of one object, which finds the places of its parts. */
export class JsonEntry {
  constructor(
    private readonly lines: Lines,
    private readonly line: number,
    private readonly from: number,
    private readonly to: number,
  ) {}

  /** It is not kept, since a file's texts together may be far larger than its boards. */
  get text(): string {
    const isHeld = this.to - this.from <= MAX_STRING_BYTES;
    return isHeld ? decodeText(this.lines.bytes.subarray(this.from, this.to)) : "";
  }

  /** The place of a character of the text. */
  place(offset: number = 0): Place {
    const first = placeOf(this.lines, this.line, this.from);
    if (offset === 0) return first;
    const before = this.text.slice(0, offset).split("\n");
    const column = [...before.at(-1)!].length + (before.length === 1 ? first.column! : 1);
    return this.lines.place(this.line + before.length - 1, column);
  }

  keyPlace(key: string): Place {
    return this.place(Math.max(0, this.text.search(`"${key}"\\s*:`)));
  }

  /** Its keys and values, unless it is no object or is of a later version: that is reported. */
  open({ version, noun, mend }: JsonKind, reporter: Reporter): Fields | null {
    const refuse = (code: string, place: () => Place, message: string, mend: string): null => {
      reporter.error(code, () => ({ ...place(), message, mend }));
      return null;
    };
    if (this.to - this.from > MAX_STRING_BYTES) {
      const message = `this object is past the limit of ${mebibytes(MAX_STRING_BYTES)}`;
      return refuse("too-large", () => this.place(), message, `make the ${noun} smaller`);
    }
    let value: unknown;
    try {
      value = JSON.parse(this.text);
    } catch (error) {
      const offset = Number(/position (\d+)/.exec(String(error))?.[1] ?? 0);
      return refuse("bad-json", () => this.place(offset), "this is not valid JSON", mend);
    }
    if (!isObject(value)) return refuse("bad-json", () => this.place(), "expected an object", mend);
    if (typeof value.version !== "number" || value.version <= version) return value;
    const message = `this ${noun} is of version ${value.version}, and tauler reads ${version}`;
    return refuse("newer-version", () => this.keyPlace("version"), message, "upgrade tauler");
  }
}

/** Whether a file opens as an object or an array of them. */
export function opensAsJson({ bytes }: Lines): boolean {
  const first = Math.max(0, bytes.findIndex((byte) => byte > SPACE));
  return /^(\[\s*)?\{\s*("|$)/.test(decodeText(bytes.subarray(first, first + 256)));
}

/** Where the string that opens at a byte ends: at its closing quote, or else with its line. */
function endOfString(bytes: Uint8Array, at: number, lineEnd: number): number {
  for (;;) {
    at = bytes.indexOf(QUOTE, at + 1);
    if (at < 0 || at >= lineEnd) return lineEnd - 1;
    let escapes = 0;
    while (bytes[at - 1 - escapes] === BACKSLASH) escapes++;
    if (escapes % 2 === 0) return at;
  }
}

/** The objects of a file. A brace in the first column always opens one, so a torn line spoils no other. */
export function jsonEntries(lines: Lines): JsonEntry[] {
  const { bytes } = lines;
  const entries: JsonEntry[] = [];
  let open: { line: number; from: number } | null = null;
  let depth = 0;
  let inArray = false;
  let last = 0;
  const close = (): void => {
    if (open) entries.push(new JsonEntry(lines, open.line, open.from, last + 1));
    [open, depth] = [null, 0];
  };
  for (let line = 0; line < lines.count; line++) {
    const end = lines.end(line);
    if (bytes[lines.start(line)] === OPEN_OBJECT) close();
    for (let at = lines.start(line); at < end; at++) {
      const byte = bytes[at];
      if (byte <= SPACE) continue;
      if (!open) {
        if (byte === (inArray ? CLOSE_ARRAY : OPEN_ARRAY)) inArray = !inArray;
        else if (byte !== COMMA) open = { line, from: at };
        if (!open) continue;
      }
      if (byte === QUOTE) at = endOfString(bytes, at, end);
      last = at;
      if (byte === OPEN_OBJECT || byte === OPEN_ARRAY) depth++;
      else if ((byte === CLOSE_OBJECT || byte === CLOSE_ARRAY) && --depth <= 0) close();
    }
  }
  // An array that is never closed was cut short, and may have lost whole objects.
  if (inArray && !open) open = { line: lines.count - 1, from: last };
  close();
  return entries;
}
