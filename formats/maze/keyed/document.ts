// Other people's JSON, parsed whole. The place of a value is worked out only when a report needs it.
import { SPACE, utf8 } from "../../bytes.ts";
import type { Place } from "../../diagnostic.ts";
import { decodeText } from "../../encoding.ts";
import { MAX_LINE_BYTES } from "../../limits.ts";
import { type Lines, placeOf } from "../../text.ts";

/** The keys and indexes that lead to a value. */
export type Path = readonly (string | number)[];

const [QUOTE, BACKSLASH, COMMA, COLON] = utf8('"\\,:');
const [OPENERS, CLOSERS] = [utf8("[{"), utf8("]}")];

const parsed = new WeakMap<Lines, unknown>();

/** The value that a file holds; undefined if it is not JSON, or is too large to parse. */
export function documentIn(lines: Lines): unknown {
  if (!parsed.has(lines)) parsed.set(lines, parse(lines.bytes));
  return parsed.get(lines);
}

function parse(bytes: Uint8Array): unknown {
  try {
    return bytes.length > MAX_LINE_BYTES ? undefined : JSON.parse(decodeText(bytes));
  } catch {
    return undefined;
  }
}

/** Where a value is in a file that is known to be JSON; `skip` steps over bytes of it. */
export function placeIn(lines: Lines, path: Path, skip: number = 0): Place {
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
