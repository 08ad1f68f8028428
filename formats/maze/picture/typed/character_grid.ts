// Finds the places of the characters in a screenshot. All have one size, and little ink lies between them.
import type { Canvas } from "../canvas.ts";
import { binDistance, BINS } from "../colours.ts";
import { pitchesOf } from "../pitches.ts";
import type { Tiling } from "../tiling.ts";

/** A picture, with how far each pixel's colour is from the commonest one. */
export interface Page extends Canvas {
  /** Row by row. */
  readonly ink: Uint8Array;
}

/** Compression and a shaded line leave this much difference in the ground. */
const NOISE = 32;

export function pageOf(canvas: Canvas): Page {
  const { bins, counts } = canvas;
  const ground = counts.reduce((best, count, bin) => count > counts[best] ? bin : best, 0);
  const inkOf = Uint8Array.from(
    { length: BINS },
    (_, bin) => Math.max(0, binDistance(bin, ground) - NOISE) / 2,
  );
  const ink = new Uint8Array(bins.length);
  for (let at = 0; at < ink.length; at++) ink[at] = inkOf[bins[at]];
  return { ...canvas, ink };
}

/** Characters of even size along one axis. */
interface Spacing {
  readonly pitch: number;
  /** Where one of them begins. */
  readonly through: number;
  /** How much ink its edges cut through. It is about 1 for edges at random. */
  readonly crossing: number;
}

const [LEAST_PITCH, LEAST_CHARACTERS, PHASES] = [4.5, 5, 24];
/** The ink that may cross from one character to the next, as a share of what crosses any line. */
const [CLEAN, MOST_CROSSING] = [0.04, 0.3];

/** The spacing at a pitch that cuts the least ink, given how much crosses each offset. */
function spacingAt(crossings: Float64Array, pitch: number): Spacing {
  const all = crossings.reduce((sum, ink) => sum + ink);
  const cuts = Array.from({ length: PHASES }, (_, phase) => {
    let sum = 0;
    for (let place = phase * pitch / PHASES; place < crossings.length - 1; place += pitch) {
      sum += Math.min(crossings[place | 0], crossings[place + 1 | 0]);
    }
    return sum * pitch / all;
  });
  // The middle of a wide gap is the best place for the edge.
  const around = cuts.map((_, phase) =>
    cuts.reduce((sum, ink, other) => {
      const apart = Math.abs((other - phase + 1.5 * PHASES) % PHASES - PHASES / 2);
      return sum + ink * 0.6 ** apart;
    }, 0)
  );
  const phase = around.indexOf(Math.min(...around));
  return { pitch, through: phase * pitch / PHASES, crossing: cuts[phase] };
}

/** The spacings that cut through little ink. */
function spacingsOf(crossings: Float64Array): Spacing[] {
  const slopes = crossings.map((ink, at) => Math.sqrt(ink) - Math.sqrt(crossings[at - 1] ?? ink));
  // A character with several strokes repeats more strongly at a fraction of its size.
  return pitchesOf(slopes, new Float64Array(0), crossings.length / LEAST_CHARACTERS)
    .toReversed().flatMap((pitch) => [1, 2, 3, 4, 5].map((times) => times * pitch))
    .filter((pitch) => pitch >= LEAST_PITCH && pitch * LEAST_CHARACTERS <= crossings.length)
    .map((pitch) => spacingAt(crossings, pitch))
    .filter(({ crossing }) => crossing <= MOST_CROSSING)
    .sort((a, b) => a.crossing - b.crossing)
    .filter(({ pitch }, at, all) =>
      all.findIndex((other) => Math.abs(other.pitch / pitch - 1) < 0.03) === at
    );
}

/** The least share of the ink that is in the even lines, and in the odd ones. */
const LEAST_IN_TURN = 0.12;

/** Short letters also fit lines of half the true height, but then every other line is blank. */
function fillsLines(crossings: Float64Array, { pitch, through }: Spacing): boolean {
  const sums = [0, 0];
  crossings.forEach((ink, at) => sums[Math.floor((at - through) / pitch) & 1] += ink);
  return Math.min(...sums) >= LEAST_IN_TURN * (sums[0] + sums[1]);
}

/** A character at the edge of the picture may be cut, so the first and last places may be narrow. */
function edgesOf({ pitch, through }: Spacing, length: number): number[] {
  const edges = [0];
  for (let edge = through % pitch; edge < length - 1; edge += pitch) {
    if (edge >= 1) edges.push(Math.round(edge));
  }
  return [...edges, length];
}

/** A character is between so many times as tall as it is wide. */
const [LEAST_TALL, MOST_TALL] = [1.35, 3];
const MOST_GRIDS = 3;

/** The grids that a page's characters may lie on, the likeliest first. */
export function characterGrids({ width, height, ink }: Page): Tiling[] {
  const [across, down] = [width, height].map((length) => new Float64Array(length));
  for (let y = 1; y < height; y++) {
    for (let x = 1, at = y * width + x; x < width; x++, at++) {
      across[x] += Math.min(ink[at], ink[at - 1]) ** 2;
      down[y] += Math.min(ink[at], ink[at - width]) ** 2;
    }
  }
  const lines = spacingsOf(down).filter((spacing) => fillsLines(down, spacing));
  // Any multiple of the true grid is as clean, so the finest of the clean ones comes first.
  const cost = ([x, y]: Spacing[]): number =>
    x.pitch * y.pitch * (1 + Math.max(x.crossing, y.crossing) / CLEAN);
  return spacingsOf(across).flatMap((x) => lines.map((y) => [x, y]))
    .filter(([x, y]) => y.pitch >= LEAST_TALL * x.pitch && y.pitch <= MOST_TALL * x.pitch)
    .sort((a, b) => cost(a) - cost(b)).slice(0, MOST_GRIDS)
    .map(([x, y]) => ({ xs: edgesOf(x, width), ys: edgesOf(y, height) }));
}
