// The two main colours of a maze are those that meet most often. A margin may have more pixels than
// either, and a drawn route may stand out more.
import { binDistance, isBetween, isBlend, isVivid, progress } from "./colours.ts";
import { type Palette, paletteOf, usedBins } from "./palette.ts";
import { strideFor } from "./tiling.ts";

/** The bins of the colour that there is more of, and of the other. */
export type Mains = readonly [paper: number, ink: number];

/** Rows of bins, with how often each bin occurs. */
export interface Bins {
  readonly width: number;
  readonly bins: Uint16Array;
  readonly counts: Uint32Array;
  /** Whether each bin stands for a whole tile, and so is no fringe. */
  readonly areTiles?: boolean;
}

const RADIUS = 24;
const [LEAST_STEP, WIDEST_BLUR] = [18, 4];
const SURVEYED_LANES = 120;
/** Each colour that may be ink has two bits in a word. */
const MOST_INKS = 15;
const VIVID_WALL = 0.7;
/** A fringe of a vivid colour has at most this many times its pixels. */
const MOST_FRINGE = 2;
/** Smoothing may leave this little of the ink in a thin line. */
const FAINTEST = 0.35;
/** What is met inside a lane counts this many times as much as what is met at its end. */
const INNER_POINTS = 4;

const WIDEST_FRINGE = 2;

/** The stretches of one swatch along some rows and columns, but for fringes. A -1 ends each. */
function runsOf({ width, bins, areTiles }: Bins, { swatches, swatchOf }: Palette): number[] {
  const height = bins.length / width;
  const runs: number[] = [];
  for (
    const [lanes, length, laneStep, step] of [[height, width, width, 1], [width, height, 1, width]]
  ) {
    const stride = strideFor(lanes, SURVEYED_LANES);
    for (let lane = 0; lane < lanes; lane += stride) {
      let [last, began] = [-1, 0];
      for (let along = 0, at = Math.floor(lane) * laneStep; along < length; along++, at += step) {
        if (swatchOf[bins[at]] === last) continue;
        last = swatchOf[bins[at]];
        // A gradient passes from swatch to swatch with no edge.
        const isEdge = (back: number): boolean =>
          along < back || binDistance(bins[at], bins[at - back * step]) > LEAST_STEP;
        if (!isEdge(1) && !isEdge(WIDEST_BLUR)) continue;
        const isFringe = !areTiles && began > 0 && along - began <= WIDEST_FRINGE &&
          isBetween(swatches[runs.at(-1)!].bin, swatches[runs.at(-2)!].bin, swatches[last].bin);
        runs[runs.length - Number(isFringe)] = last;
        began = along;
      }
      runs.push(-1);
    }
  }
  return runs;
}

/** For each bit of `shows`, points for the breaks in the paper that have a run with that bit. */
function breaksIn(runs: readonly number[], paper: number, shows: readonly number[]): Uint32Array {
  const breaks = new Uint32Array(2 * MOST_INKS);
  let [seen, hasBegun] = [0, false];
  for (const run of runs) {
    if (run !== paper && run >= 0) seen |= shows[run];
    else {
      // What lies before the first paper of a lane, or after the last, may be a margin.
      const points = hasBegun && run === paper ? INNER_POINTS : 1;
      for (; seen !== 0; seen &= seen - 1) breaks[31 - Math.clz32(seen & -seen)] += points;
      hasBegun = run === paper;
    }
  }
  return breaks;
}

const MOST_SQUARES = 2 ** 14;
const LEAST_BROAD = 0.2;

/** For each swatch, whether much of it lies in squares of four pixels, as no hairline does. */
function areBroad({ width, bins }: Bins, swatchOf: Uint8Array, swatches: number): boolean[] {
  const [all, broad] = [new Uint32Array(swatches), new Uint32Array(swatches)];
  const stride = strideFor(bins.length, MOST_SQUARES);
  for (let place = width + 1; place < bins.length; place += stride) {
    const at = Math.floor(place), id = swatchOf[bins[at]];
    all[id]++;
    if (id !== swatchOf[bins[at - 1]] || id !== swatchOf[bins[at - width]]) continue;
    if (id === swatchOf[bins[at - width - 1]]) broad[id]++;
  }
  return Array.from(all, (count, id) => broad[id] > LEAST_BROAD * count);
}

export function mainsOf(grid: Bins): Mains {
  const palette = paletteOf(usedBins(grid.counts), grid.counts, RADIUS);
  const { swatches, swatchOf } = palette;
  if (swatches.length === 2) return [swatches[0].bin, swatches[1].bin];
  const runs = runsOf(grid, palette);
  const met = new Uint32Array(swatches.length);
  // What is met only at the ends of lanes is a margin.
  runs.forEach((run, at) =>
    met[run] += [0, 1, INNER_POINTS][+(runs[at - 1] >= 0) + +(runs[at + 1] >= 0)]
  );
  // A rare colour that is met often is the fringe of two others.
  const weight = (id: number): number => met[id] * Math.cbrt(swatches[id].count);
  const [first, ...others] = [...met.keys()].sort((a, b) => weight(b) - weight(a));
  const paper = swatches[first].bin;
  const inks = others.slice(0, MOST_INKS).map((id) => swatches[id]);
  if (inks.length === 0) return [paper, paper];
  const broad = inks.some(({ bin }) => isVivid(bin))
    ? areBroad(grid, swatchOf, swatches.length)
    : [];
  // The low half has a bit for each ink that a swatch may be a blend of, and the high half its own.
  const shows = swatches.map((swatch) =>
    inks.reduce((bits, ink, at) => {
      const share = progress(swatch.bin, paper, ink.bin);
      // A wall's colour may happen to lie between the floor's and that of a drawn route. What is
      // broad is never smoothed away, so it shows in its own colour wherever it is.
      const isOwn = isVivid(ink.bin) && swatch !== ink &&
        (swatch.count > MOST_FRINGE * ink.count || broad[others[at]]);
      const isShown = !isOwn && share > FAINTEST && share < 1.3 &&
        isBlend(swatch.bin, paper, ink.bin);
      return bits | Number(isShown) << at | Number(swatch === ink) << MOST_INKS + at;
    }, 0)
  );
  const breaks = breaksIn(runs, first, shows);
  // Walls are less often vivid than a route is.
  const support = inks.map(({ bin }, at) => breaks[at] * (isVivid(bin) ? VIVID_WALL : 1));
  const strength = (at: number): number =>
    support[at] < 0.8 * Math.max(...support)
      ? -1
      : breaks[MOST_INKS + at] * binDistance(inks[at].bin, paper) ** 2;
  const ink = inks[[...inks.keys()].reduce((a, b) => strength(b) > strength(a) ? b : a)];
  return ink.count > swatches[first].count ? [ink.bin, paper] : [paper, ink.bin];
}
