import { concat, CR, holdsByte, isAscii, LF, utf8 } from "./bytes.ts";
import { inputError } from "./error.ts";
import { MAX_STRING_BYTES } from "./limits.ts";
import { mebibytes } from "./wording.ts";

const CTRL_Z = 0x1a;
const NOTHING: Uint8Array = new Uint8Array(0);

export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

const BYTE_ORDER_MARKS: readonly (readonly [Encoding, readonly number[]])[] = [
  ["utf-8", [0xef, 0xbb, 0xbf]],
  ["utf-16le", [0xff, 0xfe]],
  ["utf-16be", [0xfe, 0xff]],
];

/** The encoding that a file's first bytes announce, and the length of that mark. */
export function byteOrderMark(head: Uint8Array): { encoding: Encoding; length: number } {
  const found = BYTE_ORDER_MARKS.find(([, mark]) => mark.every((byte, at) => head[at] === byte));
  return { encoding: found?.[0] ?? "utf-8", length: found?.[1].length ?? 0 };
}

function mayGrowIntoMark(head: Uint8Array): boolean {
  return BYTE_ORDER_MARKS.some(([, mark]) =>
    head.length < mark.length && head.every((byte, at) => mark[at] === byte)
  );
}

/**
 * Turns chunks of text as people save it into ASCII-compatible bytes with LF line ends, without a
 * byte-order mark or a closing Ctrl-Z. It holds back no line end, so typed input flows at once, and
 * it never changes a chunk that it is given.
 */
export class TextNormalizer {
  /** The first bytes, until it is clear whether they are a byte-order mark. */
  #head: Uint8Array | null = NOTHING;
  #utf16: TextDecoder | null = null;
  #afterCr = false;
  /** A Ctrl-Z and the line ends after it, which are text only if more text follows. */
  #closing: Uint8Array = NOTHING;

  push(chunk: Uint8Array): Uint8Array {
    return this.#withoutClosing(this.#withLf(this.#decoded(chunk)));
  }

  end(): Uint8Array {
    return this.#head ?? utf8(this.#utf16?.decode() ?? "");
  }

  #decoded(chunk: Uint8Array): Uint8Array {
    if (this.#head) {
      const head = this.#head.length > 0 ? concat([this.#head, chunk]) : chunk;
      if (mayGrowIntoMark(head)) {
        this.#head = head.slice();
        return NOTHING;
      }
      const { encoding, length } = byteOrderMark(head);
      if (encoding !== "utf-8") this.#utf16 = new TextDecoder(encoding);
      this.#head = null;
      chunk = head.subarray(length);
    }
    return this.#utf16 ? utf8(this.#utf16.decode(chunk, { stream: true })) : chunk;
  }

  #withLf(chunk: Uint8Array): Uint8Array {
    if (chunk.length === 0) return chunk;
    const rest = this.#afterCr && chunk[0] === LF ? chunk.subarray(1) : chunk;
    this.#afterCr = chunk[chunk.length - 1] === CR;
    return holdsByte(rest, CR) ? replaceCr(rest) : rest;
  }

  #withoutClosing(chunk: Uint8Array): Uint8Array {
    const text = this.#closing.length > 0 ? concat([this.#closing, chunk]) : chunk;
    let end = text.length;
    for (let at = end - 1; text[at] === LF || text[at] === CTRL_Z; at--) {
      if (text[at] === CTRL_Z) end = at;
    }
    this.#closing = text.slice(end);
    return text.subarray(0, end);
  }
}

function replaceCr(text: Uint8Array): Uint8Array {
  const result = new Uint8Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const byte = text[at];
    result[length++] = byte === CR ? LF : byte;
    if (byte === CR && text[at + 1] === LF) at++;
  }
  return result.subarray(0, length);
}

const lenientUtf8 = new TextDecoder();
const strictUtf8 = new TextDecoder("utf-8", { fatal: true });

/** Normalized bytes as a string: UTF-8 where they are valid as that, else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes.length > MAX_STRING_BYTES) {
    throw inputError(`a piece of text is past the limit of ${mebibytes(MAX_STRING_BYTES)}`);
  }
  return utf8OrNull(bytes) ?? new TextDecoder("windows-1252").decode(bytes);
}

/** The text of some bytes, if they are UTF-8. */
export function utf8OrNull(bytes: Uint8Array): string | null {
  // The strict decoder is several times slower, so it is asked only when there is a doubt.
  const text = lenientUtf8.decode(bytes);
  if (!text.includes("\ufffd")) return text;
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return null;
  }
}

export function isUtf8(bytes: Uint8Array): boolean {
  return isAscii(bytes) || utf8OrNull(bytes) !== null;
}

/** Text in the encoding of the file that it is added to. */
export function encodeText(text: string, encoding: Encoding): Uint8Array {
  if (encoding === "utf-8") return utf8(text);
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++) {
    view.setUint16(at * 2, text.charCodeAt(at), encoding === "utf-16le");
  }
  return new Uint8Array(view.buffer);
}
