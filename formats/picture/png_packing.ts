// A PNG's checksum and compression. `node:zlib` has both, but takes longer to load than a small maze
// takes to read.

const CRC_OF_BYTE = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ crc >>> 1 : crc >>> 1;
  return crc;
});

export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_OF_BYTE[(crc ^ bytes[at]) & 255] ^ crc >>> 8;
  return ~crc >>> 0;
}

/** A slice may swell a thousandfold before its output can be counted. */
const SLICE = 2 ** 14;

async function streamed(packed: Uint8Array, most: number): Promise<Uint8Array> {
  const slices = Array.from(
    { length: Math.ceil(packed.length / SLICE) },
    (_, at) => packed.slice(at * SLICE, (at + 1) * SLICE),
  );
  const parts = ReadableStream.from(slices).pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(most);
  let length = 0;
  for await (const part of parts) {
    bytes.set(part, length);
    length += part.length;
  }
  return bytes.subarray(0, length);
}

/** Throws if the data is damaged, or holds more than `most` bytes. */
export async function inflated(packed: Uint8Array, most: number): Promise<Uint8Array> {
  try {
    return await streamed(packed, most);
  } catch {
    // Some programs leave spare bytes after the data, which only zlib passes over.
    return (await import("node:zlib")).inflateSync(packed, { maxOutputLength: most });
  }
}
