// Turns the inflated lines of a PNG into pixels.
import { pixelOf } from "./picture.ts";

/** How a PNG stores its colours. */
export interface Samples {
  /** The bits in a sample. */
  readonly depth: number;
  readonly channels: number;
  /** Red, green and blue for each index, where the samples are indexes. */
  readonly palette?: Uint8Array;
  /** The alpha of each index, or else the two-byte samples of the one colour that is clear. */
  readonly transparency?: Uint8Array;
}

const [NONE, LEFT, ABOVE, AVERAGE, PAETH] = [0, 1, 2, 3, 4];

/** Of three neighbours, the one that is nearest to their gradient. */
function paeth(left: number, above: number, corner: number): number {
  const toLeft = Math.abs(above - corner);
  const toAbove = Math.abs(left - corner);
  const toCorner = Math.abs(left + above - 2 * corner);
  return toLeft <= toAbove && toLeft <= toCorner ? left : toAbove <= toCorner ? above : corner;
}

/** A line holds differences from a guess, which is made from the pixel `step` bytes back or above. */
function unfilter(filter: number, line: Uint8Array, above: Uint8Array, step: number): void {
  const { length } = line;
  if (filter === LEFT) {
    for (let at = step; at < length; at++) line[at] += line[at - step];
  } else if (filter === ABOVE) {
    for (let at = 0; at < length; at++) line[at] += above[at];
  } else if (filter === AVERAGE) {
    for (let at = 0; at < step; at++) line[at] += above[at] >> 1;
    for (let at = step; at < length; at++) line[at] += line[at - step] + above[at] >> 1;
  } else if (filter === PAETH) {
    for (let at = 0; at < step; at++) line[at] += above[at];
    for (let at = step; at < length; at++) {
      line[at] += paeth(line[at - step], above[at], above[at - step]);
    }
  } else if (filter !== NONE) throw new RangeError("an unknown filter");
}

/** Undoes, in place, the filter that the first byte of each line names. A line is `pitch` bytes. */
export function unfilterLines(lines: Uint8Array, pitch: number, samples: Samples): void {
  const step = Math.ceil(samples.depth * samples.channels / 8);
  let above: Uint8Array = new Uint8Array(pitch - 1);
  for (let at = 0; at < lines.length; at += pitch) {
    const line = lines.subarray(at + 1, at + pitch);
    unfilter(lines[at], line, above, step);
    above = line;
  }
}

/** Fills every `step`th place of `pixels`, beginning at `from`, with the pixels of a line. */
export type LineReader = (
  line: Uint8Array,
  pixels: Uint32Array,
  from: number,
  step: number,
) => void;

/** For indexes, and for greys of up to a byte. */
function tableReader({ depth, palette, transparency }: Samples): LineReader {
  const most = 2 ** depth - 1;
  const clear = transparency ? transparency[0] << 8 | transparency[1] : -1;
  const colours = Int32Array.from({ length: most + 1 }, (_, value) => {
    const grey = value * 255 / most;
    if (!palette) return value === clear ? 0 : pixelOf(grey, grey, grey);
    const [red = 0, green = 0, blue = 0] = palette.subarray(3 * value, 3 * value + 3);
    return pixelOf(red, green, blue, transparency?.[value]);
  });
  return (line, pixels, from, step) => {
    for (let to = from, bit = 0; to < pixels.length; to += step, bit += depth) {
      pixels[to] = colours[line[bit >> 3] >> 8 - depth - (bit & 7) & most];
    }
  };
}

export function lineReader(samples: Samples): LineReader {
  const { depth, channels, transparency } = samples;
  if (channels === 1 && depth <= 8) return tableReader(samples);
  // Of a sample of two bytes, the first is enough.
  const size = depth / 8;
  const [bytes, toGreen] = [channels * size, channels > 2 ? size : 0];
  const hasAlpha = channels % 2 === 0;
  const clear = transparency?.filter((_, at) => size === 2 || at % 2 === 1);
  const isClear = (line: Uint8Array, at: number): boolean => {
    for (let byte = 0; byte < bytes; byte++) if (line[at + byte] !== clear![byte]) return false;
    return true;
  };
  return (line, pixels, from, step) => {
    for (let to = from, at = 0; to < pixels.length; to += step, at += bytes) {
      const alpha = hasAlpha ? line[at + bytes - size] : clear && isClear(line, at) ? 0 : 255;
      pixels[to] = alpha << 24 | line[at + 2 * toGreen] << 16 | line[at + toGreen] << 8 | line[at];
    }
  };
}
