// Reads a PNG. fast-png, which writes them, is not used here: it inflates without a bound, pads
// missing pixels with zeros, misreads some interlaced pictures, and takes longer to load than most
// mazes take to read.
import { concat, utf8 } from "../bytes.ts";
import { decodeText } from "../encoding.ts";
import type { Size } from "../geometry.ts";
import { BadPicture, checkPictureSize, damaged, type Picture, tooLarge } from "./picture.ts";
import { crc32, inflated } from "./png_packing.ts";
import { lineReader, type Samples, unfilterLines } from "./png_pixels.ts";

/** The pixels at `x + i * stepX`, `y + j * stepY`, in lines of `pitch` bytes. */
interface Pass {
  readonly x: number;
  readonly y: number;
  readonly stepX: number;
  readonly stepY: number;
  readonly pitch: number;
  readonly lines: Uint8Array;
}

interface Chunk {
  readonly type: string;
  readonly data: Uint8Array;
}

const SIGNATURE = Uint8Array.of(0x89, ...utf8("PNG\r\n\x1a\n"));
/** A chunk's length and type before its data, and its checksum after. */
const [LEAD, TRAIL] = [8, 4];
const HEADER = { length: 13, depth: 8, colourType: 9, methods: 10, interlace: 12 } as const;
const CHANNELS: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const INDEXED = 3;
/** For each pass of an interlaced picture: x, y, stepX and stepY. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
const MOST_PIXEL_BYTES = 2 ** 30;

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function* chunksOf(bytes: Uint8Array): Generator<Chunk> {
  if (!SIGNATURE.every((byte, at) => bytes[at] === byte)) {
    throw new BadPicture("this file does not begin as a PNG does", "copy it again, as binary");
  }
  const view = viewOf(bytes);
  for (let at = SIGNATURE.length;;) {
    const end = at + LEAD + (at + LEAD <= bytes.length ? view.getUint32(at) : 0);
    if (end + TRAIL > bytes.length) throw damaged("PNG", "cut short");
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + LEAD));
    const data = bytes.subarray(at + LEAD, end);
    if (type === "IHDR") checkHeader(data);
    if (crc32(bytes.subarray(at + 4, end)) === view.getUint32(end)) yield { type, data };
    else if (!/^[a-z]/.test(type) || type === "tRNS") {
      throw damaged("PNG", "damaged: a checksum is wrong");
    }
    if (type === "IEND") return;
    at = end + TRAIL;
  }
}

function checkHeader(header: Uint8Array): void {
  if (header.length !== HEADER.length) throw damaged("PNG", "damaged: its header is malformed");
  const { width, height } = sizeIn(header);
  checkPictureSize({ width, height });
  if (width * height * bitsIn(header) / 8 > MOST_PIXEL_BYTES) {
    throw tooLarge({ width, height }, "1 GiB");
  }
  const [depth, type] = [header[HEADER.depth], header[HEADER.colourType]];
  const depths = type === 0 ? [1, 2, 4, 8, 16] : type === INDEXED ? [1, 2, 4, 8] : [8, 16];
  const isKnown = depths.includes(depth) && viewOf(header).getUint16(HEADER.methods) === 0 &&
    header[HEADER.interlace] <= 1;
  if (!(width * height * bitsIn(header) > 0) || !isKnown) {
    throw damaged("PNG", "damaged: its header is malformed");
  }
}

function sizeIn(header: Uint8Array): Size {
  return { width: viewOf(header).getUint32(0), height: viewOf(header).getUint32(4) };
}

function bitsIn(header: Uint8Array): number {
  return header[HEADER.depth] * CHANNELS[header[HEADER.colourType]];
}

/** Decodes a PNG of any colour type and depth, or throws {@linkcode BadPicture}. */
export async function decode(bytes: Uint8Array): Promise<Picture> {
  const chunks = [...chunksOf(bytes)];
  if (chunks[0].type !== "IHDR") throw damaged("PNG", "damaged: it has no header");
  try {
    const size = sizeIn(chunks[0].data);
    const samples = samplesOf(chunks);
    const row = rowReader(size, await decodePasses(chunks, samples), samples);
    return { ...size, row, texts: textsIn(chunks) };
  } catch {
    throw damaged("PNG", "damaged: its pixels are not what its header declares");
  }
}

function samplesOf(chunks: readonly Chunk[]): Samples {
  const [header, palette, transparency] = ["IHDR", "PLTE", "tRNS"]
    .map((name) => chunks.find(({ type }) => type === name)?.data);
  const [depth, type] = [header![HEADER.depth], header![HEADER.colourType]];
  if (type === INDEXED && !palette) throw new RangeError("no palette");
  const channels = CHANNELS[type];
  return { depth, channels, palette: type === INDEXED ? palette : undefined, transparency };
}

async function decodePasses(chunks: readonly Chunk[], samples: Samples): Promise<Pass[]> {
  const header = chunks[0].data;
  const size = sizeIn(header);
  const isInterlaced = header[HEADER.interlace] === 1;
  const layouts = (isInterlaced ? ADAM7 : [[0, 0, 1, 1]]).map(([x, y, stepX, stepY]) => {
    const width = Math.ceil((size.width - x) / stepX);
    const height = width > 0 ? Math.ceil((size.height - y) / stepY) : 0;
    const pitch = 1 + Math.ceil(width * bitsIn(header) / 8);
    return { x, y, stepX, stepY, pitch, length: height * pitch };
  }).filter(({ length }) => length > 0);
  const packed = concat(chunks.filter(({ type }) => type === "IDAT").map(({ data }) => data));
  const expected = layouts.reduce((sum, { length }) => sum + length, 0);
  const scanlines = await inflated(packed, expected);
  if (scanlines.length !== expected) throw new RangeError("too few pixels");
  let offset = 0;
  return layouts.map(({ length, ...place }) => {
    const lines = new Uint8Array(scanlines.buffer, scanlines.byteOffset + offset, length);
    offset += length;
    unfilterLines(lines, place.pitch, samples);
    return { ...place, lines };
  });
}

function rowReader({ width }: Size, passes: readonly Pass[], samples: Samples): Picture["row"] {
  const pixels = new Uint32Array(width);
  const readLine = lineReader(samples);
  return (row) => {
    for (const { x, y, stepX, stepY, pitch, lines } of passes) {
      if (row % stepY !== y) continue;
      const at = (row - y) / stepY * pitch;
      readLine(lines.subarray(at + 1, at + pitch), pixels, x, stepX);
    }
    return pixels;
  };
}

function textsIn(chunks: readonly Chunk[]): Map<string, string> {
  const entries = chunks.filter(({ type }) => type === "tEXt").map(({ data }) => {
    const [keyword, text = ""] = decodeText(data).split("\0");
    return [keyword, text] as const;
  });
  return new Map(entries);
}
