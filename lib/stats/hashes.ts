import type { Span } from "../../formats/span.ts";

/** One round of MurmurHash3. Each odd `factor` gives a hash of its own. */
function mix(hash: number, word: number, factor: number): number {
  const product = Math.imul(word, factor);
  const sum = hash ^ Math.imul(product << 15 | product >>> 17, 0x1b873593);
  return Math.imul(sum << 13 | sum >>> 19, 5) + factor | 0;
}

/** Puts 96 bits of hash in three words of an array. */
export function hashId({ words, start, end }: Span, into: Int32Array, from: number): void {
  let first = end - start;
  let second = first;
  let third = first;
  for (let at = start; at < end;) {
    const isWhole = at + 4 <= end;
    const word = isWhole ? words.getInt32(at, true) : words.getUint8(at);
    first = mix(first, word, 0x4c9e2d51);
    second = mix(second, word, 0x05ebca6b);
    third = mix(third, word, 0x42b2ae35);
    at += isWhole ? 4 : 1;
  }
  into[from] = first ^ second >>> 16;
  into[from + 1] = second;
  into[from + 2] = third;
}

/** A cheaper round, for long input. No two words give the same result from one hash. */
function stir(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x4c9e2d51);
  return product ^ product >>> 15;
}

/** A hash of a game's line, never 0. Two lines of one id that differ in it need a closer look. */
export function hashLine({ words, start, end }: Span): number {
  let even = end - start;
  let odd = 0;
  let at = start;
  for (; at + 8 <= end; at += 8) {
    even = stir(even, words.getInt32(at, true));
    odd = stir(odd, words.getInt32(at + 4, true));
  }
  for (; at < end; at++) even = stir(even, words.getUint8(at));
  return mix(even, odd, 0x42b2ae35) || 1;
}
