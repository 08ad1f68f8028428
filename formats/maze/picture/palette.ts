// Sorts the colours of a picture into a few classes.
import { binDistance, BINS, isBlend, isVivid, progress } from "./colours.ts";
import type { Mains } from "./mains.ts";

/** Colours that look alike, under the bin of the commonest. */
export interface Swatch {
  readonly bin: number;
  count: number;
}

export interface Palette {
  readonly swatches: readonly Swatch[];
  /** The index of each bin's swatch. */
  readonly swatchOf: Uint8Array;
}

const MOST_SWATCHES = 48;

/** The bins that occur, the commonest first. */
export function usedBins(counts: Uint32Array): number[] {
  const used: number[] = [];
  for (let bin = 0; bin < BINS; bin++) if (counts[bin] > 0) used.push(bin);
  return used.sort((a, b) => counts[b] - counts[a]);
}

/** Each bin in turn joins the nearest swatch within a radius, or begins one. */
export function paletteOf(bins: readonly number[], counts: Uint32Array, radius: number): Palette {
  const swatches: Swatch[] = [];
  const swatchOf = new Uint8Array(BINS);
  for (const bin of bins) {
    let [nearest, least] = [0, Infinity];
    for (let at = 0; at < swatches.length; at++) {
      const apart = binDistance(bin, swatches[at].bin);
      if (apart < least) [nearest, least] = [at, apart];
    }
    if (least > radius && swatches.length < MOST_SWATCHES) {
      nearest = swatches.push({ bin, count: 0 }) - 1;
    }
    swatches[swatchOf[bin] = nearest].count += counts[bin];
  }
  return { swatches, swatchOf };
}

/** The colours of a picture's tiles. The first two swatches are the main colours. */
export interface TilePalette extends Palette {
  /** The share of tiles that smoothing has left halfway between those two. */
  readonly muddy: number;
}

/** A swatch with a smaller share of the tiles may be only a shade of another. */
const LEAST_OWN_SHARE = 0.04;
/** Under a half, since a line one pixel wide may be spread over two. */
const LEAST_INK = 0.42;
/** With more middle tones than this, they come from smoothing and were not chosen. */
const MOST_CHOSEN_TONES = 3;

/** With `isSmoothed`, every blend of the two main colours is taken for one of them. */
export function tilePalette(
  counts: Uint32Array,
  [paper, ink]: Mains,
  isSmoothed: boolean,
): TilePalette {
  const bins = usedBins(counts);
  const total = bins.reduce((sum, bin) => sum + counts[bin], 0);
  const radius = Math.min(60, Math.max(20, binDistance(paper, ink) / 4));
  const others = bins.filter((bin) => bin !== paper && bin !== ink);
  const { swatches, swatchOf } = paletteOf([...new Set([paper, ink]), ...others], counts, radius);

  const isMiddling = (bin: number): boolean => Math.abs(progress(bin, paper, ink) - 0.5) < 0.2;
  const blends = others.filter((bin) => isBlend(bin, paper, ink));
  const middling = blends.filter(isMiddling);
  for (const bin of blends) {
    const isShade = swatches[swatchOf[bin]].count < LEAST_OWN_SHARE * total && !isMiddling(bin) &&
      !isVivid(bin);
    if (isSmoothed || isShade) swatchOf[bin] = progress(bin, paper, ink) > LEAST_INK ? 1 : 0;
  }
  const muddy = middling.length > MOST_CHOSEN_TONES
    ? middling.reduce((sum, bin) => sum + counts[bin], 0) / total
    : 0;
  return { swatches, swatchOf, muddy };
}
