import { byteOf, LF, SPACE, TAB, utf8 } from "../../bytes.ts";
import type { Place } from "../../diagnostic.ts";
import { decodeText } from "../../encoding.ts";
import { type Lines, placeOf } from "../../text.ts";
import type { SymbolRow } from "./rows.ts";
import type { Symbols } from "./symbols.ts";

const [VALUE, PADDING, DELIMITER] = [0, 1, 2];
const FIRST_NON_ASCII = 0x80;
const NUMBER = /^[-+]?\d+(\.\d*|(\.\d*)?e[-+]?\d+)$/i;
const TRUTH_VALUES: Readonly<Record<string, string>> = { true: "1", false: "0" };

/** Cuts stretches of a file into values. */
export class ValueCutter {
  readonly #roles = new Uint8Array(256).fill(VALUE);
  readonly #delimiter: number;
  /** Long values repeat, as `1.000000000000000000e+00` does. */
  readonly #ids = new Map<string, number>();

  /** White space, brackets and quotation marks always end a value; so does the delimiter. */
  constructor(readonly lines: Lines, readonly symbols: Symbols, delimiter: string) {
    for (const byte of [SPACE, TAB, LF, ...utf8("[]{}()\"'")]) this.#roles[byte] = PADDING;
    this.#delimiter = byteOf(delimiter);
    if (delimiter !== " ") this.#roles[byteOf(delimiter)] = DELIMITER;
  }

  /** The values between two offsets, the first of which is on `line`. An empty one is a space. */
  row(line: number, from: number, to: number): SymbolRow {
    const ids = new Uint8Array(to - from);
    let length = this.#cutPlain(from, to, ids);
    const rest = from + 2 * length;
    this.#scan(rest, to, (start, end) => ids[length++] = this.#idOf(start, end));
    while (length > 0 && ids[length - 1] === SPACE) length--;
    const place = (x: number): Place => {
      let [offset, index] = [to, 0];
      this.#scan(from, to, (start) => offset = index++ === x ? start : offset);
      return placeOf(this.lines, line, offset);
    };
    return { line, symbols: ids.slice(0, length), place };
  }

  /** Takes values of one character with one between them, as most are. Gives how many it took. */
  #cutPlain(from: number, to: number, ids: Uint8Array): number {
    const { bytes } = this.lines;
    const [roles, between] = [this.#roles, this.#delimiter];
    let length = 0;
    for (let at = from; at + 1 < to && bytes[at + 1] === between; at += 2) {
      const byte = bytes[at];
      if (roles[byte] !== VALUE || byte >= FIRST_NON_ASCII) break;
      ids[length++] = byte;
    }
    return length;
  }

  #scan(from: number, to: number, visit: (start: number, end: number) => void): void {
    const { bytes } = this.lines;
    const roles = this.#roles;
    let isFieldEmpty = true;
    for (let at = from; at < to;) {
      const role = roles[bytes[at]];
      const start = at++;
      if (role === VALUE) {
        while (at < to && roles[bytes[at]] === VALUE) at++;
        visit(start, at);
        isFieldEmpty = false;
      } else if (role === DELIMITER) {
        if (isFieldEmpty) visit(start, start);
        isFieldEmpty = true;
      }
    }
  }

  #idOf(start: number, end: number): number {
    const { bytes } = this.lines;
    if (end === start) return SPACE;
    if (end === start + 1 && bytes[start] < FIRST_NON_ASCII) return bytes[start];
    const text = decodeText(bytes.subarray(start, end));
    let id = this.#ids.get(text);
    if (id === undefined) {
      id = this.symbols.idOf(this.symbols.isNamed(text) ? text : plain(text));
      if (this.#ids.size < 256) this.#ids.set(text, id);
    }
    return id;
  }
}

/** `1.0` and `True` are 1, and `##` is #. The line end that a printed row has kept is no value. */
export function plain(value: string): string {
  if (value === "\\n") return " ";
  if (NUMBER.test(value)) return String(Number(value));
  if (value.length === 2 && value[0] === value[1] && !/\d/.test(value)) return value[0];
  return /^(true|false)$/i.test(value) ? TRUTH_VALUES[value.toLowerCase()] : value;
}
