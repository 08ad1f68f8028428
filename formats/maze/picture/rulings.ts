// Smoothing, marks and captions hide the edges that an exact tiling needs. But a maze is regular:
// along each axis it turns to ink at one pitch, and back at the same pitch a little further on.
import type { Canvas } from "./canvas.ts";
import { binDistance, BINS, isBlend, progress } from "./colours.ts";
import { usedBins } from "./palette.ts";
import { pitchesOf } from "./pitches.ts";
import { bandsOf, extended, LEAST_SHOWN } from "./tiling.ts";

/** How much a picture turns to ink, and how much to paper, at each offset along an axis. */
interface Profile {
  readonly toInk: Float64Array;
  readonly toPaper: Float64Array;
}

/** Evenly spaced lines across one axis. Where tiles meet with no line, they are 0 thick. */
export interface Ruling {
  readonly length: number;
  readonly pitch: number;
  readonly thickness: number;
  /** Where each line begins. */
  readonly starts: readonly number[];
  /** The share of the picture's edges that lie on the lines. */
  readonly fit: number;
}

/** A smaller step of colour is the noise of compression, or of a gradient. */
const NOISE = 15;
/** How much the edges of a route or a mark count, beside those of the walls. */
const PAINT = 0.05;

function profilesOf(canvas: Canvas): Profile[] {
  const { width, height, bins, counts } = canvas;
  const [paper, ink] = canvas.mains();
  const [inked, weights] = [new Float32Array(BINS), new Float32Array(BINS)];
  for (const bin of usedBins(counts)) {
    inked[bin] = progress(bin, paper, ink) * binDistance(paper, ink);
    weights[bin] = isBlend(bin, paper, ink) ? 1 : PAINT;
  }
  const [x, y] = [width, height].map((length) => ({
    toInk: new Float64Array(length + 1),
    toPaper: new Float64Array(length + 1),
  }));
  const add = ({ toInk, toPaper }: Profile, offset: number, from: number, to: number): void => {
    const step = inked[to] - inked[from];
    const size = (Math.abs(step) - NOISE) * Math.min(weights[from], weights[to]);
    if (size > 0) (step > 0 ? toInk : toPaper)[offset] += size;
  };
  for (let row = 1; row < height; row++) {
    for (let column = 1, at = row * width + 1; column < width; column++, at++) {
      const bin = bins[at];
      if (bin !== bins[at - 1]) add(x, column, bins[at - 1], bin);
      if (bin !== bins[at - width]) add(y, row, bins[at - width], bin);
    }
  }
  return [x, y];
}

/** With a weaker correlation at every lag, the picture has whole tiles and no lines. */
const LEAST_ECHO = 0.03;

/** How far after turning to ink the picture turns back. For lines of paper it is negative. */
function lagOf({ toInk, toPaper }: Profile, pitch: number): number {
  const sizeOf = (profile: Float64Array): number =>
    Math.sqrt(profile.reduce((sum, value) => sum + value * value, 0));
  let [best, most] = [0, LEAST_ECHO * sizeOf(toInk) * sizeOf(toPaper)];
  // Past half the pitch, lines of ink would be taken for lines of paper.
  const widest = Math.floor(pitch / 2 + 0.3);
  for (let lag = -widest; lag <= widest; lag++) {
    let sum = 0;
    for (let at = Math.max(0, -lag); at < toInk.length - Math.max(0, lag); at++) {
      sum += toInk[at] * toPaper[at + lag];
    }
    if (sum > most) [best, most] = [lag, sum];
  }
  return best;
}

/** What a step that is off the pitch by a whole pitch would cost, in usual lines. */
const STIFFNESS = 12;

/**
 * The offsets, about a pitch apart, with the most strength in all. This is the dynamic programme
 * that finds the beats in music (Ellis, 2007), so it follows a grid that was drawn unevenly.
 */
function beatsOf(strength: Float64Array, pitch: number): number[] {
  const { length } = strength;
  const usual = strength.reduce((sum, value) => sum + value) * pitch / length;
  const [least, most] = [Math.max(2, Math.floor(0.75 * pitch)), Math.ceil(1.25 * pitch)];
  const costs = Float64Array.from({ length: most + 1 }, (_, step) => {
    const off = Math.abs(step - pitch);
    return usual * STIFFNESS * (Math.max(off / 4, off - 0.75) / pitch) ** 2;
  });
  const totals = new Float64Array(length);
  const before = new Int32Array(length).fill(-1);
  for (let at = 0; at < length; at++) {
    let best = at < pitch ? 0 : -Infinity;
    for (let step = least; step <= Math.min(most, at); step++) {
      if (totals[at - step] - costs[step] <= best) continue;
      best = totals[at - step] - costs[step];
      before[at] = at - step;
    }
    totals[at] = best + strength[at];
  }
  let last = length - 1;
  for (let at = Math.max(0, length - Math.ceil(pitch)); at < length; at++) {
    if (totals[at] > totals[last]) last = at;
  }
  const beats: number[] = [];
  for (let at = last; at >= 0; at = before[at]) beats.push(at);
  return beats.reverse();
}

const LEAST_USED = 0.55;
/** The share of the edges at each end of an axis that may be captions. */
const OUTLYING = 0.06;

/** Lines that are close enough together catch any edges, but leave most of themselves unused. */
function isUsed(strengths: Float64Array): boolean {
  const total = strengths.reduce((a, b) => a + b);
  const faint = strengths.reduce((a, b) => Math.max(a, b)) / 15;
  let before = 0;
  const middle = strengths.filter((strength) =>
    (before += strength) > OUTLYING * total && before - strength < (1 - OUTLYING) * total
  );
  return middle.filter((strength) => strength > faint).length >= LEAST_USED * middle.length;
}

/** A pitch that is known from the other axis holds even if few of its lines have walls. */
function rulingAt(profile: Profile, pitch: number, isKnown: boolean = false): Ruling {
  const lag = lagOf(profile, pitch);
  const thickness = Math.abs(lag);
  const { toInk, toPaper } = profile;
  const [opening, closing] = lag < 0 ? [toPaper, toInk] : [toInk, toPaper];
  // By the offset at which a line ends, since the first may begin before the picture does.
  const edges = new Float64Array(toInk.length + thickness);
  edges.set(closing);
  opening.forEach((value, at) => edges[at + thickness] += value);
  const near = (at: number): number => (edges[at - 1] ?? 0) + (edges[at + 1] ?? 0);
  const ends = beatsOf(edges.map((value, at) => value + near(at) / 2), pitch);
  const reach = Math.max(1, Math.round(pitch / 12));
  const sum = (values: Float64Array): number => values.reduce((a, b) => a + b, 0);
  const onLines = Float64Array.from(
    ends,
    (end) => sum(edges.subarray(Math.max(0, end - reach), end + reach + 1)),
  );
  const starts = ends.map((end) => end - thickness);
  const fit = isKnown || isUsed(onLines) ? Math.min(1, sum(onLines) / sum(edges)) : 0;
  return { length: toInk.length - 1, pitch, thickness, starts, fit };
}

const LEAST_FIT = 0.5;
/** More is asked where the two axes do not agree by themselves. */
const LEAST_ODD_FIT = 0.75;
const MOST_RULINGS = 4;
/** A longer side is not searched, since the search takes more than its share of time. */
const MOST_SIDE = 2 ** 15;

const MOST_STRETCH = 2.2;

const skewOf = ([x, y]: readonly Ruling[]): number =>
  Math.max(x.pitch / y.pitch, y.pitch / x.pitch);

export const fitOf = (pair: readonly Ruling[]): number => Math.min(...pair.map(({ fit }) => fit));

/** Cells are square, unless the picture was stretched. */
export function isSquare(pair: readonly Ruling[]): boolean {
  return skewOf(pair) < 1.08;
}

/** Whether a ruling fits better than chance, and than any coarser one, whose edges it also catches. */
function isWorthwhile({ pitch, thickness, fit }: Ruling, coarser: readonly Ruling[]): boolean {
  const rival = coarser.findLast((other) => other.pitch > 1.4 * pitch);
  // Lines as thick as its tiles may be blocks, among which a double one throws the coarser out of step.
  const isFree = !rival || thickness === 0 && Math.abs(rival.thickness - pitch) < 1;
  const least = isFree ? 0 : rival.fit + Math.max(0.01, (1 - rival.fit) / 4);
  return fit >= Math.max(LEAST_FIT, least, Math.min(0.9, 3 / pitch + 0.2));
}

/** The share of a ruling's steps that are off its pitch by more than a tenth and a pixel. */
function unevenness({ starts, pitch }: Ruling): number {
  const steps = bandsOf(starts);
  return steps.filter((step) => Math.abs(step - pitch) > 1 + pitch / 10).length / steps.length;
}

/** Whether a ruling was bent to fit lines that a slightly finer one fits as they are. */
function isBent(coarser: Ruling, finer: Ruling): boolean {
  return coarser.pitch < 1.4 * finer.pitch && finer.fit >= coarser.fit &&
    unevenness(finer) === 0 && unevenness(coarser) > 0.2;
}

function rulingsAlong(profile: Profile, mostPitch: number): Ruling[] {
  const rulings: Ruling[] = [];
  for (const pitch of pitchesOf(profile.toInk, profile.toPaper, mostPitch)) {
    const ruling = rulingAt(profile, pitch);
    if (rulings.length > 0 && isBent(rulings.at(-1)!, ruling)) rulings.pop();
    if (isWorthwhile(ruling, rulings) && rulings.push(ruling) === MOST_RULINGS) break;
  }
  return rulings;
}

/** Whether thin lines fit nearly every edge, and lie too far apart to do so by chance. */
function isSure({ fit, pitch, thickness }: Ruling): boolean {
  return fit >= 0.95 && pitch >= 8 && thickness > 0 && thickness < pitch / 4;
}

/** Lines this close together catch every edge by chance, so their fit says nothing. */
const FINE_PITCH = 4.5;
/** On its own grid, this share of a maze's walls have another within three pitches to their left. */
const LEAST_NEAR = 0.15;
const ROWS_SAMPLED = 128;

/** Whether the walls stand close enough together for the corridors of a fine grid. */
function suitsWalls(canvas: Canvas, pitch: number): boolean {
  const { width, height, bins } = canvas;
  const [paper, ink] = canvas.mains();
  let [walls, near] = [0, 0];
  for (let y = 0; y < height; y += Math.ceil(height / ROWS_SAMPLED)) {
    let [isInk, last] = [false, -Infinity];
    for (let x = 1, at = y * width + 1; x < width; x++, at++) {
      if (bins[at] === bins[at - 1] || progress(bins[at], paper, ink) > 0.4 === isInk) continue;
      isInk = !isInk;
      if (!isInk) continue;
      walls++;
      if (x - last <= 3 * pitch) near++;
      last = x;
    }
  }
  return near >= LEAST_NEAR * walls;
}

/** The grids that a picture may be drawn on, as a ruling for each axis; the likeliest first. */
export function rulingsOf(canvas: Canvas): Ruling[][] {
  const { width, height } = canvas;
  if (Math.max(width, height) > MOST_SIDE) return [];
  const profiles = profilesOf(canvas);
  const [across, down] = profiles.map((profile) =>
    rulingsAlong(profile, Math.min(width, height) / 2)
  );
  const pairs = across.flatMap((x) => down.map((y) => [x, y]));
  const square = pairs.filter(isSquare);
  // A pitch that shows along only one axis most likely holds along the other too.
  const borrowed = [...across, ...down].filter((ruling) => !square.flat().includes(ruling))
    .map((ruling) => profiles.map((profile) => rulingAt(profile, ruling.pitch, isSure(ruling))))
    .filter((pair) => pair.every(({ fit }) => fit >= LEAST_ODD_FIT));
  // A stretched grid must fit about as well as every square one that is no finer.
  const leastFit = (pair: Ruling[]): number =>
    square.filter(([{ pitch }]) => pair.some((ruling) => ruling.pitch < 1.08 * pitch))
      .reduce((least, other) => Math.max(least, fitOf(other) - 0.03), LEAST_ODD_FIT);
  const stretched = pairs.filter((pair) =>
    !isSquare(pair) && skewOf(pair) < MOST_STRETCH && fitOf(pair) >= leastFit(pair)
  );
  return [...[...square, ...borrowed].sort(([a], [b]) => b.pitch - a.pitch), ...stretched]
    .slice(0, 2 * MOST_RULINGS)
    .filter(([{ pitch }]) => pitch > FINE_PITCH || suitsWalls(canvas, pitch));
}

/** The edges of lines and cells in turn. A line that the picture has cut off is 0 wide. */
export function lineEdges({ length, pitch, thickness, starts }: Ruling): number[] {
  const all = [Math.round(starts[0] - pitch), ...starts, Math.round(starts.at(-1)! + pitch)];
  const edges = all.flatMap((start) => [start, start + thickness])
    .map((edge) => Math.max(0, Math.min(length, edge)));
  const least = LEAST_SHOWN * (pitch - thickness);
  while (edges[2] - edges[1] < least) edges.splice(0, 2);
  while (edges.at(-2)! - edges.at(-3)! < least) edges.length -= 2;
  return edges;
}

/** The same with each line as a tile of its own, for walls about as thick as the corridors. */
export function bandEdges({ length, pitch, thickness, starts }: Ruling): number[] {
  const edges = starts.flatMap((start) => [start, start + thickness]);
  return extended(edges.filter((edge) => edge >= 0 && edge <= length), pitch / 2, length);
}

/** The edges of tiles that have at most a ruled line between them. */
export function tileEdges({ length, pitch, thickness, starts }: Ruling): number[] {
  const edges = starts.map((start) => Math.max(0, Math.min(length, start + (thickness >> 1))));
  return extended(edges, pitch, length);
}
