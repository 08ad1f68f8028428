// A small board and a short walk are stored as text that anyone can read or write. Larger ones are
// compressed, as `{"zlib": BASE64}`.
import { deflateSync, inflateSync } from "node:zlib";
import { utf8 } from "../bytes.ts";
import type { Size } from "../geometry.ts";
import { isObject, isText } from "../json_values.ts";
import { MAX_ACTIONS } from "./replay.ts";

interface Packed {
  readonly zlib: string;
}

/** The most tiles, and the most actions, that are stored as plain text. */
const MOST_PLAIN = 8192;
/** Higher levels are many times slower on a random walk, and gain a tenth. */
const ZLIB_LEVEL = 3;

function packed(bytes: Uint8Array): Packed {
  return { zlib: deflateSync(bytes, { level: ZLIB_LEVEL }).toString("base64") };
}

function unpacked(value: unknown, maxOutputLength: number): Uint8Array | null {
  if (!isObject(value) || !isText(value.zlib)) return null;
  try {
    return inflateSync(Uint8Array.fromBase64(value.zlib), { maxOutputLength });
  } catch {
    return null;
  }
}

export function packActions(actions: string): string | Packed {
  return actions.length <= MOST_PLAIN ? actions : packed(utf8(actions));
}

/** Null if the value is damaged. */
export function unpackActions(value: unknown): string | null {
  if (isText(value)) return value.length <= MAX_ACTIONS ? value : null;
  const bytes = unpacked(value, MAX_ACTIONS);
  return bytes && new TextDecoder().decode(bytes);
}

/** Rows of `.` and `#`, or else eight cells to a byte, from its highest bit. */
export function packCells({ width, height }: Size, cells: Uint8Array): string[] | Packed {
  if (cells.length <= MOST_PLAIN) {
    const letters = Array.from(cells, (cell) => ".#"[cell]).join("");
    return Array.from({ length: height }, (_, y) => letters.slice(y * width, (y + 1) * width));
  }
  const bits = new Uint8Array(Math.ceil(cells.length / 8));
  for (let at = 0; at < cells.length; at++) bits[at >> 3] |= cells[at] << (~at & 7);
  return packed(bits);
}

/** Null if the value is damaged, or is not of that size. */
export function unpackCells({ width, height }: Size, value: unknown): Uint8Array | null {
  if (Array.isArray(value)) {
    const isRow = (row: unknown): boolean =>
      isText(row) && row.length === width && !/[^.#]/.test(row);
    if (value.length !== height || !value.every(isRow)) return null;
    const [wall] = utf8("#");
    return utf8(value.join("")).map((letter) => Number(letter === wall));
  }
  const length = Math.ceil(width * height / 8);
  const bits = unpacked(value, length);
  if (bits?.length !== length) return null;
  const cells = new Uint8Array(width * height);
  for (let at = 0; at < cells.length; at++) cells[at] = bits[at >> 3] >> (~at & 7) & 1;
  return cells;
}
