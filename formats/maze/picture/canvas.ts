import type { Size } from "../../geometry.ts";
import { flattened, type Picture } from "../../picture/picture.ts";
import { binOf, BINS, toneOf } from "./colours.ts";
import { type Bins, type Mains, mainsOf } from "./mains.ts";
import { usedBins } from "./palette.ts";

/** A picture as the bin of each pixel's colour. */
export interface Canvas extends Size {
  /** Row by row. */
  readonly bins: Uint16Array;
  /** How many pixels each bin has. */
  readonly counts: Uint32Array;
  /** Whether it has only the few colours that a program chose, and no smoothing. */
  readonly isCrisp: boolean;
  /** Its two main colours, which are worked out when first asked for. */
  mains(): Mains;
  /** The grey that shows through what is transparent. */
  readonly ground: number;
}

const [WHITE, BLACK] = [255, 0];
/** Lighter tones than this hardly show on white. */
const PALE = 200;
const MOST_CHOSEN_COLOURS = 8;

function onGround(picture: Picture, ground: number): Canvas & { clear: number } {
  const { width, height } = picture;
  const bins = new Uint16Array(width * height);
  const counts = new Uint32Array(BINS);
  let clear = 0;
  for (let y = 0, at = 0; y < height; y++) {
    const row = picture.row(y);
    for (let x = 0; x < width;) {
      const pixel = row[x];
      const from = x;
      const bin = binOf(flattened(pixel, ground));
      do bins[at++] = bin; while (++x < width && row[x] === pixel);
      counts[bin] += x - from;
      if (pixel >>> 24 === 0) clear += x - from;
    }
  }
  return { ...canvasFrom({ width, bins, counts }, ground), clear };
}

function canvasFrom(rows: Bins, ground: number): Canvas {
  const isCrisp = usedBins(rows.counts).length <= MOST_CHOSEN_COLOURS;
  let found: Mains | undefined;
  const mains = (): Mains => found ??= mainsOf(rows);
  return { ...rows, height: rows.bins.length / rows.width, mains, isCrisp, ground };
}

/** Other pixels on the same ground. */
export function canvasWith({ ground }: Canvas, width: number, bins: Uint16Array): Canvas {
  const counts = new Uint32Array(BINS);
  for (let at = 0; at < bins.length; at++) counts[bins[at]]++;
  return canvasFrom({ width, bins, counts }, ground);
}

/** What is transparent counts as white, unless what is drawn is white too. */
export function canvasOf(picture: Picture): Canvas {
  const canvas = onGround(picture, WHITE);
  const { clear, counts, bins } = canvas;
  if (clear < bins.length / 10) return canvas;
  const shown = counts.reduce((sum, count, bin) => toneOf(bin) < PALE ? sum + count : sum, 0);
  return shown < (bins.length - clear) / 10 ? onGround(picture, BLACK) : canvas;
}
