export const TAB = 0x09;
export const LF = 0x0a;
export const CR = 0x0d;
export const SPACE = 0x20;

const encoder = new TextEncoder();

export function utf8(text: string): Uint8Array {
  return encoder.encode(text);
}

/** The byte of an ASCII character. */
export function byteOf(character: string): number {
  return character.charCodeAt(0);
}

export function concat(parts: readonly Uint8Array[]): Uint8Array {
  if (parts.length === 1) return parts[0];
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Whether any byte has one of some bits. It looks at four at a time, since boards can be huge. */
function hasAnyBit(bytes: Uint8Array, bits: number): boolean {
  const lead = -bytes.byteOffset & 3;
  const wordCount = bytes.length < 64 ? 0 : bytes.length - lead >> 4 << 2;
  let seen = 0;
  let at = 0;
  if (wordCount > 0) {
    while (at < lead) seen |= bytes[at++];
    seen |= bitsOf(new Int32Array(bytes.buffer, bytes.byteOffset + lead, wordCount));
    at += 4 * wordCount;
  }
  while (at < bytes.length) seen |= bytes[at++];
  return (seen & Math.imul(bits, 0x01010101)) !== 0;
}

/** All the bits of some words, which come in fours. */
function bitsOf(words: Int32Array): number {
  let seen = 0;
  for (let at = words.length - 1 | 0; at > 2; at = at - 4 | 0) {
    seen |= words[at] | words[at - 1] | words[at - 2] | words[at - 3];
  }
  return seen;
}

/** Like `includes`, but twice as fast on a long text, again by looking at four bytes at a time. */
export function holdsByte(bytes: Uint8Array, byte: number): boolean {
  if (bytes.length < 1024) return bytes.includes(byte);
  const lead = -bytes.byteOffset & 3;
  const words = new Int32Array(bytes.buffer, bytes.byteOffset + lead, bytes.length - lead >> 2);
  return (matchesIn(words, Math.imul(byte, 0x01010101)) & 0x80808080) !== 0 ||
    bytes.subarray(0, 7).includes(byte) || bytes.includes(byte, -3);
}

/**
 * A word with a top bit set in some byte if any byte matches. It looks at words in pairs, so it may
 * leave out the first. It does nothing after its loop, since V8 compiles a long loop while it runs,
 * and falls back to slow code at each call if it then meets a step that it has not seen.
 */
function matchesIn(words: Int32Array, four: number): number {
  let seen = 0;
  for (let at = words.length - 1 | 0; at > 0; at = at - 2 | 0) {
    const first = words[at - 1] ^ four;
    const second = words[at] ^ four;
    // Taking 1 from each byte sets a new top bit only if one of them is 0.
    seen |= (first - 0x01010101 | 0) & ~first | (second - 0x01010101 | 0) & ~second;
  }
  return seen;
}

export function holdsOnlyBits(bytes: Uint8Array): boolean {
  return !hasAnyBit(bytes, 0xfe);
}

export function isAscii(bytes: Uint8Array): boolean {
  return !hasAnyBit(bytes, 0x80);
}
