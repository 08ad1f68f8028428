import { utf8 } from "./bytes.ts";

/** A stretch of bytes, in a view that takes four at a time. */
export interface Span {
  readonly words: DataView;
  readonly start: number;
  readonly end: number;
}

export function wordsOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function spanOf(text: string): Span {
  const bytes = utf8(text);
  return { words: wordsOf(bytes), start: 0, end: bytes.length };
}

export function bytesIn({ words, start, end }: Span): Uint8Array {
  return new Uint8Array(words.buffer, words.byteOffset + start, end - start);
}

/** Makes spans of texts in one buffer, which is quicker. Each lasts only until the next is made. */
export function spanLender(): (text: string) => Span {
  const encoder = new TextEncoder();
  const buffer = new Uint8Array(1024);
  const words = wordsOf(buffer);
  return (text) => {
    const { read, written } = encoder.encodeInto(text, buffer);
    return read === text.length ? { words, start: 0, end: written } : spanOf(text);
  };
}
