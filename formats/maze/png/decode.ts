// fast-png does the decoding, but it inflates without a bound, pads missing pixels with zeros, and
// misreads interlaced pictures of under 8 bits a pixel. So the file is checked here first, and
// handed over one plain pass at a time.
import { crc32, deflateSync, inflateSync } from "node:zlib";
import { decode, type DecodedPng } from "npm:fast-png@8.0.0";
import { concat, utf8 } from "../../bytes.ts";
import { decodeText } from "../../encoding.ts";
import type { Size } from "../../geometry.ts";
import { MAX_SPAN, MAX_TILES } from "../../limits.ts";
import { grouped } from "../../wording.ts";

export { encode as encodePng } from "npm:fast-png@8.0.0";

/** Why a picture cannot be read. The reader turns it into a diagnostic. */
export class BadPicture extends Error {
  constructor(message: string, readonly mend: string, readonly code: string = "bad-picture") {
    super(message);
  }
}

function damaged(how: string): BadPicture {
  return new BadPicture(`this PNG is ${how}`, "copy or export the picture again");
}

/** The pixels at `x + i * stepX`, `y + j * stepY`, as a picture of their own. */
export interface Pass {
  readonly x: number;
  readonly y: number;
  readonly stepX: number;
  readonly stepY: number;
  readonly image: DecodedPng;
}

export interface Picture extends Size {
  readonly passes: readonly Pass[];
  /** Its keywords and their texts. */
  readonly texts: ReadonlyMap<string, string>;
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
    if (end + TRAIL > bytes.length) throw damaged("cut short");
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + LEAD));
    const data = bytes.subarray(at + LEAD, end);
    if (type === "IHDR") checkHeader(data);
    if (crc32(bytes.subarray(at + 4, end)) === view.getUint32(end)) yield { type, data };
    else if (!/^[a-z]/.test(type) || type === "tRNS") throw damaged("damaged: a checksum is wrong");
    if (type === "IEND") return;
    at = end + TRAIL;
  }
}

function checkHeader(header: Uint8Array): void {
  if (header.length !== HEADER.length) throw damaged("damaged: its header is malformed");
  const { width, height } = sizeIn(header);
  if (width * height > MAX_TILES || width * height * bitsIn(header) / 8 > MOST_PIXEL_BYTES) {
    throw new BadPicture(
      `a picture of ${width}x${height} is past the limit of ${grouped(MAX_TILES)} pixels or 1 GiB`,
      "save it at fewer pixels a tile",
      "too-large",
    );
  }
  if (Math.max(width, height) > MAX_SPAN) {
    throw new BadPicture(
      `a picture of ${width}x${height} is past the limit of ${grouped(MAX_SPAN)} pixels a side`,
      "save it at fewer pixels a tile",
      "too-large",
    );
  }
  if (!(width * height * bitsIn(header) > 0) || header[HEADER.interlace] > 1) {
    throw damaged("damaged: its header is malformed");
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
export function decodePicture(bytes: Uint8Array): Picture {
  const chunks = [...chunksOf(bytes)];
  if (chunks[0].type !== "IHDR") throw damaged("damaged: it has no header");
  try {
    return { ...sizeIn(chunks[0].data), passes: decodePasses(chunks), texts: textsIn(chunks) };
  } catch {
    throw damaged("damaged: its pixels are not what its header declares");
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
    const data = isInterlaced ? deflateSync(part, { level: 1 }) : packed;
    const image = decode(fileOf([{ type: "IHDR", data: own }, ...colours, { type: "IDAT", data }]));
    return { ...place, image };
  });
}

function textsIn(chunks: readonly Chunk[]): Map<string, string> {
  const entries = chunks.filter(({ type }) => type === "tEXt").map(({ data }) => {
    const [keyword, text = ""] = decodeText(data).split("\0");
    return [keyword, text] as const;
  });
  return new Map(entries);
}
