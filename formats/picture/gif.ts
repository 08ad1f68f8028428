// omggif finds the frames. Its own unpacking fills in missing pixels and prints a warning, so the
// codes are unpacked here.
import { GifReader } from "npm:omggif@1.0.10";
import { concat } from "../bytes.ts";
import type { Size } from "../geometry.ts";
import { BadPicture, checkPictureSize, damaged, type Picture, pixelOf } from "./picture.ts";

const MOST_CODES = 4096;
/** The first row and the step of each pass of an interlaced frame. */
const PASSES = [[0, 8], [4, 8], [2, 4], [1, 2]];

/** The data of the blocks from an offset on, each of which begins with its length. */
function joinBlocks(bytes: Uint8Array, from: number): Uint8Array {
  const blocks: Uint8Array[] = [];
  for (let at = from; bytes[at] > 0; at += bytes[at] + 1) {
    blocks.push(bytes.subarray(at + 1, at + 1 + bytes[at]));
  }
  return concat(blocks);
}

/** Undoes LZW. Each code stands for a stretch of what has been unpacked already. */
function unpack(packed: Uint8Array, depth: number, length: number): Uint8Array {
  const values = new Uint8Array(length);
  const [starts, lengths] = [new Uint32Array(MOST_CODES), new Uint32Array(MOST_CODES)];
  const clear = 1 << depth;
  for (let bit = 0, size = depth + 1, next = clear + 2, filled = 0; filled < length;) {
    const at = Math.floor(bit / 8);
    const code = (packed[at] | packed[at + 1] << 8 | packed[at + 2] << 16) >> bit % 8 &
      (1 << size) - 1;
    bit += size;
    if (bit > 8 * packed.length || code === clear + 1 || code >= next) throw new RangeError();
    if (code === clear) {
      [size, next] = [depth + 1, clear + 2];
      continue;
    }
    const run = code < clear ? 1 : lengths[code];
    if (code < clear) values[filled] = code;
    else for (let step = 0; step < run; step++) values[filled + step] = values[starts[code] + step];
    if (next < MOST_CODES) {
      starts[next] = filled;
      lengths[next] = run + 1;
      if (next++ === 1 << size) size++;
    }
    filled += run;
  }
  return values;
}

/** For each row of a frame, its place in the file. */
function rowOrder(height: number, isInterlaced: boolean): Uint32Array {
  const order = new Uint32Array(height);
  let place = 0;
  for (const [first, step] of isInterlaced ? PASSES : [[0, 1]]) {
    for (let y = first; y < height; y += step) order[y] = place++;
  }
  return order;
}

type Frame = ReturnType<GifReader["frameInfo"]>;

/** Unpacks a frame. The result paints one row of the picture with it, but for what is transparent. */
function painterOf(bytes: Uint8Array, frame: Frame): (y: number, row: Uint32Array) => void {
  const depth = bytes[frame.data_offset];
  if (!(frame.width * frame.height > 0 && depth <= 8 && frame.palette_size)) throw new RangeError();
  const packed = joinBlocks(bytes, frame.data_offset + 1);
  const values = unpack(packed, depth, frame.width * frame.height);
  const palette = Uint32Array.from({ length: 256 }, (_, value) => {
    const at = frame.palette_offset + 3 * value;
    return value === frame.transparent_index ? 0 : pixelOf(bytes[at], bytes[at + 1], bytes[at + 2]);
  });
  const order = rowOrder(frame.height, frame.interlaced);
  return (y, row) => {
    const place = order[y - frame.y];
    for (let x = 0; place !== undefined && x < frame.width; x++) {
      const pixel = palette[values[place * frame.width + x]];
      if (pixel !== 0) row[frame.x + x] = pixel;
    }
  };
}

/** What a frame may ask for before the next is drawn: to be wiped, or to be taken back. */
const [WIPED, UNDONE] = [2, 3];

function lastFrame(bytes: Uint8Array, frames: readonly Frame[], { width, height }: Size): Picture {
  const pixels = new Uint32Array(width * height);
  const row = (y: number): Uint32Array => pixels.subarray(y * width, (y + 1) * width);
  for (const frame of frames) {
    const disposal = frame === frames.at(-1) ? null : frame.disposal;
    if (disposal === UNDONE) continue;
    const paint = disposal === WIPED ? null : painterOf(bytes, frame);
    for (let y = frame.y; y < frame.y + frame.height; y++) {
      if (paint) paint(y, row(y));
      else row(y).fill(0, frame.x, frame.x + frame.width);
    }
  }
  return { width, height, row, notes: [`the last of ${frames.length} frames is read`] };
}

/** An animation is played to its end only with so few pixels: in the picture, and in all frames. */
const [MOST_SHOWN, MOST_PLAYED] = [2 ** 24, 2 ** 28];
/** To begin a frame, and a row of it, takes as long as to paint so many pixels. */
const [FRAME_COST, ROW_COST] = [2 ** 11, 32];

function firstFrame(bytes: Uint8Array): Picture {
  const reader = new GifReader(bytes);
  const first = reader.frameInfo(0);
  const width = Math.max(reader.width, first.x + first.width);
  const height = Math.max(reader.height, first.y + first.height);
  checkPictureSize({ width, height });
  const paint = painterOf(bytes, first);
  const pixels = new Uint32Array(width);
  const row = (y: number): Uint32Array => {
    paint(y, pixels.fill(0));
    return pixels;
  };
  const frames = Array.from({ length: reader.numFrames() }, (_, at) => reader.frameInfo(at));
  if (frames.length === 1) return { width, height, row };
  const played = frames.reduce(
    (sum, frame) => sum + FRAME_COST + (ROW_COST + frame.width) * frame.height,
    0,
  );
  return {
    ...{ width, height, row, notes: [`the first of ${frames.length} frames is read`] },
    lastFrame: width * height <= MOST_SHOWN && played <= MOST_PLAYED
      ? () => orDamaged(() => lastFrame(bytes, frames, { width, height }))
      : undefined,
  };
}

function orDamaged(decoded: () => Picture): Picture {
  try {
    return decoded();
  } catch (error) {
    throw error instanceof BadPicture ? error : damaged("GIF", "cut short or damaged");
  }
}

export function decode(bytes: Uint8Array): Picture {
  return orDamaged(() => firstFrame(bytes));
}
