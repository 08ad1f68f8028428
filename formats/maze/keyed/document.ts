// Other people's JSON, parsed whole. The place of a value is worked out only when a report needs it.
import { SPACE, utf8 } from "../../bytes.ts";
import type { Place } from "../../diagnostic.ts";
import { decodeText } from "../../encoding.ts";
import { MAX_LINE_BYTES } from "../../limits.ts";
import { Lines, placeOf } from "../../text.ts";
import type { Captions } from "../symbols/captions.ts";
import { literalAsJson } from "./literal.ts";
import { recordsIn } from "./records.ts";

/** The keys and indexes that lead to a value. */
export type Path = readonly (string | number)[];

const [QUOTE, BACKSLASH, COMMA, COLON] = utf8('"\\,:');
const [OPENERS, CLOSERS] = [utf8("[{"), utf8("]}")];

/** A file as one value. */
export interface Document {
  readonly value: unknown;
  /** The lines beside the records, in a table. */
  readonly captions?: Captions;
  /** Where a value is; `skip` steps over bytes of it. */
  place(path: Path, skip?: number): Place;
}

/** Respelling is slow, and longer files are written by a program that knows JSON. */
const LONGEST_LITERAL = 2 ** 22;

const parsed = new WeakMap<Lines, Document | null>();

/** What a file holds, if it is JSON or nearly so, or has a line for each tile. */
export function documentIn(lines: Lines): Document | null {
  if (!parsed.has(lines)) {
    const isTooLarge = lines.bytes.length > MAX_LINE_BYTES;
    parsed.set(lines, isTooLarge ? null : asJson(lines) ?? asLiteral(lines) ?? recordsIn(lines));
  }
  return parsed.get(lines)!;
}

function asJson(lines: Lines): Document | null {
  try {
    const value = JSON.parse(decodeText(lines.bytes));
    // tauler's own minefields and replays have rows and ends too, and lie in folders beside mazes.
    const isOwn = /^tauler-/.test(value?.format);
    return { value: isOwn ? null : value, place: (path, skip) => placeIn(lines, path, skip) };
  } catch {
    return null;
  }
}

function asLiteral(lines: Lines): Document | null {
  const json = lines.bytes.length > LONGEST_LITERAL ? null : literalAsJson(decodeText(lines.bytes));
  const document = json === null ? null : asJson(new Lines(utf8(json)));
  return document && {
    value: document.value,
    place: (path, skip) => {
      const { line, column } = document.place(path, skip);
      return lines.place(line! - 1, column!);
    },
  };
}

function placeIn(lines: Lines, path: Path, skip: number = 0): Place {
  const { bytes } = lines;
  const filled = (at: number): number => {
    while (bytes[at] <= SPACE) at++;
    return at;
  };
  /** The comma, colon or closing bracket after the value or key at an offset. */
  const after = (at: number): number => {
    for (let depth = 0; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte === QUOTE) { while (bytes[++at] !== QUOTE) at += bytes[at] === BACKSLASH ? 1 : 0; }
      else if (OPENERS.includes(byte)) depth++;
      else if (
        CLOSERS.includes(byte) ? depth-- === 0 : depth === 0 && (byte === COMMA || byte === COLON)
      ) break;
    }
    return at;
  };
  let at = filled(0);
  for (const step of path) {
    for (let index = 0; bytes[at] !== undefined; index++) {
      at = filled(at + 1);
      let name: string | number = index;
      if (typeof step === "string") {
        // A key that is given twice may lead into a value of another kind.
        if (bytes[at] !== QUOTE) return placeOf(lines, 0, at);
        const colon = after(at);
        name = JSON.parse(decodeText(bytes.subarray(at, colon)));
        at = filled(colon + 1);
      }
      if (name === step) break;
      if (bytes[at = after(at)] !== COMMA) return placeOf(lines, 0, Math.min(at, bytes.length - 1));
    }
  }
  return placeOf(lines, 0, at + skip);
}
