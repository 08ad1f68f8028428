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
  const wordCount = bytes.length < 64 ? 0 : bytes.length - lead >> 2;
  let seen = 0;
  let at = 0;
  if (wordCount > 0) {
    while (at < lead) seen |= bytes[at++];
    const words = new Int32Array(bytes.buffer, bytes.byteOffset + lead, wordCount);
    for (let word = 0; word < wordCount; word++) seen |= words[word];
    at += 4 * wordCount;
  }
  while (at < bytes.length) seen |= bytes[at++];
  return (seen & Math.imul(bits, 0x01010101)) !== 0;
}

export function holdsOnlyBits(bytes: Uint8Array): boolean {
  return !hasAnyBit(bytes, 0xfe);
}

export function isAscii(bytes: Uint8Array): boolean {
  return !hasAnyBit(bytes, 0x80);
}
