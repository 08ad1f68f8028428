// Redraws a picture in two colours, without the routes, textures and writing that hide its grid.
import { type Canvas, canvasWith } from "../canvas.ts";
import { binDistance, isBetween } from "../colours.ts";
import { paletteOf, usedBins } from "../palette.ts";
import { takePatches } from "../patches.ts";
import { boxOf } from "../tiling.ts";
import { breadthOf, maskOf } from "./panels.ts";

interface TwoTone {
  readonly canvas: Canvas;
  /** The colour that stands for all the picture's other colours too. */
  readonly rest: number;
}

/** Writing is smaller than this share of a corridor, and a piece of wall never is. */
const LARGEST_LETTER = 0.8;
/** A corridor is narrower than this share of the picture. */
const WIDEST_CORRIDOR = 1 / 4;

function withoutWriting(canvas: Canvas, mask: Uint8Array): Uint8Array {
  const most = LARGEST_LETTER * WIDEST_CORRIDOR * Math.min(canvas.width, canvas.height);
  const small = takePatches(canvas, mask.slice())
    .map(({ left, top, right, bottom, tiles }) => ({
      side: Math.max(right - left, bottom - top),
      tiles,
    }))
    .filter(({ side }) => side < most)
    .map(({ side, tiles }) => ({ side, pixels: tiles.slice() })).toArray();
  if (small.length === 0) return mask;
  const open = new Uint8Array(mask.length);
  for (let at = 0; at < open.length; at++) open[at] = 1 - mask[at];
  for (const { pixels } of small) for (const at of pixels) open[at] = 1;
  const corridor = breadthOf(open, canvas.width, boxOf(canvas));
  for (const { side, pixels } of small) {
    if (side < LARGEST_LETTER * corridor) { for (const at of pixels) mask[at] = 0; }
  }
  return mask;
}

function twoTone(canvas: Canvas, mask: Uint8Array, kept: number, rest: number): TwoTone {
  const bins = new Uint16Array(mask.length);
  for (let at = 0; at < bins.length; at++) bins[at] = mask[at] ? kept : rest;
  return { canvas: { ...canvasWith(canvas, canvas.width, bins), isCrisp: false }, rest };
}

/** Colours that lie further apart than this are not shades of one. */
const DISTINCT = 60;
/** Thin walls cover at least this share of a picture. */
const LEAST_INKED = 0.015;

/** The picture with each colour that may be its walls, and all else as floor. */
export function* twoTonesOf(canvas: Canvas): Generator<TwoTone> {
  const [paper, ink] = canvas.mains();
  // The main colours may both be of a textured floor, or one of them that of a route or of writing.
  const bold = paletteOf(usedBins(canvas.counts), canvas.counts, DISTINCT).swatches
    .filter(({ count }) => count >= LEAST_INKED * canvas.bins.length).map(({ bin }) => bin)
    .filter((bin) => binDistance(bin, ink) > DISTINCT && !isBetween(bin, paper, ink))
    .sort((a, b) => binDistance(b, paper) - binDistance(a, paper));
  const pairs = [[ink, paper], [paper, ink], ...bold.slice(0, 2).map((bin) => [bin, paper])];
  for (const [kept, rest] of pairs) {
    yield twoTone(canvas, withoutWriting(canvas, maskOf(canvas, kept, rest)), kept, rest);
  }
}
