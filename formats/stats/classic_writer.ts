import { byteOf, LF, SPACE, utf8 } from "../bytes.ts";
import { decodeText, encodeText } from "../encoding.ts";
import type { StatsLayout } from "./sniff.ts";

const BATCH_LENGTH = 1 << 16;

/** Plain lines with another separator and line end. */
function restyled(plain: Uint8Array, separator: number, lineEnd: Uint8Array): Uint8Array {
  // No line is shorter than four bytes, and none grows by more than one.
  const styled = new Uint8Array(plain.length + (plain.length >> 2));
  let length = 0;
  for (let at = 0; at < plain.length; at++) {
    const byte = plain[at];
    if (byte === LF) {
      styled[length++] = lineEnd[0];
      if (lineEnd.length > 1) styled[length++] = lineEnd[1];
    } else styled[length++] = byte === SPACE ? separator : byte;
  }
  return styled.subarray(0, length);
}

/** Gathers `LEVEL MOVES` lines in the form of the file that they are for. */
export class ClassicWriter {
  readonly #layout: StatsLayout;
  readonly #blocks: Uint8Array[] = [];
  #batch = "";

  constructor(layout: StatsLayout) {
    this.#layout = layout;
  }

  add(level: number, moves: number): void {
    this.#batch += `${level} ${moves}\n`;
    if (this.#batch.length > BATCH_LENGTH) this.#flush();
  }

  /** Whole lines, each of digits, a space, digits and LF. */
  addPlain(lines: Uint8Array): void {
    this.#flush();
    this.#push(lines.slice());
  }

  blocks(): readonly Uint8Array[] {
    this.#flush();
    return this.#blocks;
  }

  #flush(): void {
    if (this.#batch !== "") this.#push(utf8(this.#batch));
    this.#batch = "";
  }

  #push(plain: Uint8Array): void {
    const { separator, lineEnd, encoding } = this.#layout;
    const styled = separator === " " && lineEnd === "\n"
      ? plain
      : restyled(plain, byteOf(separator), utf8(lineEnd));
    this.#blocks.push(encoding === "utf-8" ? styled : encodeText(decodeText(styled), encoding));
  }
}
