// fast-png does the decoding, but it inflates without a bound, pads missing pixels with zeros, and
// misreads interlaced pictures of under 8 bits a pixel. So the file is checked here first, and
// handed over one plain pass at a time.
import { crc32, deflateSync, inflateSync } from "node:zlib";
import { decode as decodePng, type DecodedPng } from "npm:fast-png@8.0.0";
import { concat, utf8 } from "../bytes.ts";
import { decodeText } from "../encoding.ts";
import type { Size } from "../geometry.ts";
import {
  BadPicture,
  checkPictureSize,
  damaged,
  type Picture,
  pixelOf,
  tooLarge,
} from "./picture.ts";

/** The pixels at `x + i * stepX`, `y + j * stepY`, as a picture of their own. */
interface Pass {
  readonly x: number;
  readonly y: number;
  readonly stepX: number;
  readonly stepY: number;
  readonly image: DecodedPng;
}

interface Chunk {
  readonly type: string;
  readonly data: Uint8Array;
}

const SIGNATURE = Uint8Array.of(0x89, ...utf8("PNG\r\n\x1a\n"));
/** A chunk's length and type before its data, and its checksum after. */
const [LEAD, TRAIL] = [8, 4];
const HEADER = { length: 13, depth: 8, colourType: 9, interlace: 12 } as const;
const CHANNELS: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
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
const MOST_STORED_BYTES = 2 ** 23;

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
  if (!(width * height * bitsIn(header) > 0) || header[HEADER.interlace] > 1) {
    throw damaged("PNG", "damaged: its header is malformed");
  }
}

function sizeIn(header: Uint8Array): Size {
  return { width: viewOf(header).getUint32(0), height: viewOf(header).getUint32(4) };
}

function bitsIn(header: Uint8Array): number {
  return header[HEADER.depth] * CHANNELS[header[HEADER.colourType]];
}

/** A file of these chunks. Their checksums are left out, as the decoder does not look at them. */
function fileOf(chunks: readonly Chunk[]): Uint8Array {
  const parts = [...chunks, { type: "IEND", data: new Uint8Array(0) }].flatMap(({ type, data }) => {
    const lead = utf8(`0000${type}`);
    viewOf(lead).setUint32(0, data.length);
    return [lead, data, new Uint8Array(TRAIL)];
  });
  return concat([SIGNATURE, ...parts]);
}

/** Decodes a PNG of any colour type and depth, or throws {@linkcode BadPicture}. */
export function decode(bytes: Uint8Array): Picture {
  const chunks = [...chunksOf(bytes)];
  if (chunks[0].type !== "IHDR") throw damaged("PNG", "damaged: it has no header");
  try {
    const size = sizeIn(chunks[0].data);
    return { ...size, row: rowReader(size, decodePasses(chunks)), texts: textsIn(chunks) };
  } catch {
    throw damaged("PNG", "damaged: its pixels are not what its header declares");
  }
}

function decodePasses(chunks: readonly Chunk[]): Pass[] {
  const header = chunks[0].data;
  const size = sizeIn(header);
  const isInterlaced = header[HEADER.interlace] === 1;
  const layouts = (isInterlaced ? ADAM7 : [[0, 0, 1, 1]]).map(([x, y, stepX, stepY]) => {
    const width = Math.ceil((size.width - x) / stepX);
    const height = width > 0 ? Math.ceil((size.height - y) / stepY) : 0;
    const length = height * (1 + Math.ceil(width * bitsIn(header) / 8));
    return { x, y, stepX, stepY, width, height, length };
  }).filter(({ length }) => length > 0);
  const packed = concat(chunks.filter(({ type }) => type === "IDAT").map(({ data }) => data));
  const expected = layouts.reduce((sum, { length }) => sum + length, 0);
  const scanlines = inflateSync(packed, { maxOutputLength: expected });
  if (scanlines.length !== expected) throw new RangeError("too few pixels");
  const colours = chunks.filter(({ type }) => type === "PLTE" || type === "tRNS");
  let offset = 0;
  return layouts.map(({ width, height, length, ...place }) => {
    const own = Uint8Array.from(header);
    viewOf(own).setUint32(0, width);
    viewOf(own).setUint32(4, height);
    own[HEADER.interlace] = 0;
    const part = scanlines.subarray(offset, offset += length);
    // The library inflates far more slowly than zlib, so it gets small pictures unpacked.
    const level = length <= MOST_STORED_BYTES ? 0 : 1;
    const data = isInterlaced || level === 0 ? deflateSync(part, { level }) : packed;
    const image = decodePng(
      fileOf([{ type: "IHDR", data: own }, ...colours, { type: "IDAT", data }]),
    );
    return { ...place, image };
  });
}

function rowReader({ width }: Size, passes: readonly Pass[]): Picture["row"] {
  const pixels = new Uint32Array(width);
  const readers = passes.map(({ image }) => pixelReader(image));
  return (y) => {
    passes.forEach((pass, at) => {
      const [pixelAt, own] = [readers[at], (y - pass.y) / pass.stepY | 0];
      if (y % pass.stepY !== pass.y) return;
      for (let x = 0, to = pass.x; to < width; x++, to += pass.stepX) pixels[to] = pixelAt(x, own);
    });
    return pixels;
  };
}

function pixelReader(image: DecodedPng): (x: number, y: number) => number {
  const { data, width, depth, channels, palette, transparency } = image;
  const most = 2 ** depth - 1;
  if (channels === 1) {
    const colours = Int32Array.from({ length: most + 1 }, (_, value) => {
      if (palette) return pixelOf(...(palette[value] ?? [0, 0, 0]) as [number, number, number]);
      const grey = value * 255 / most;
      return value === transparency?.[0] ? 0 : pixelOf(grey, grey, grey);
    });
    if (depth >= 8) return (x, y) => colours[data[y * width + x]];
    const pitch = Math.ceil(width * depth / 8);
    return (x, y) =>
      colours[data[y * pitch + (x * depth >> 3)] >> 8 - depth - (x * depth & 7) & most];
  }
  const shift = depth - 8;
  const step = channels === 2 ? 0 : 1;
  return (x, y) => {
    const at = (y * width + x) * channels;
    const red = data[at], green = data[at + step], blue = data[at + 2 * step];
    const isClear = transparency !== undefined && red === transparency[0] &&
      green === transparency[1] && blue === transparency[2];
    const alpha = channels === 3 ? (isClear ? 0 : 255) : data[at + channels - 1] >> shift;
    return pixelOf(red >> shift, green >> shift, blue >> shift, alpha) | 0;
  };
}

function textsIn(chunks: readonly Chunk[]): Map<string, string> {
  const entries = chunks.filter(({ type }) => type === "tEXt").map(({ data }) => {
    const [keyword, text = ""] = decodeText(data).split("\0");
    return [keyword, text] as const;
  });
  return new Map(entries);
}
