// Finds the grid of tiles that have no one colour. On the true grid the mean colours of neighbours
// differ most, since a tile of any other mixes wall with floor.
import type { Size } from "../../../geometry.ts";
import type { Canvas } from "../canvas.ts";
import { distance, type Rgb } from "../colours.ts";
import { pitchesOf } from "../pitches.ts";
import { extended, type Tiling } from "../tiling.ts";

/** The mean colour between two columns and two rows. */
export type Means = (left: number, top: number, right: number, bottom: number) => Rgb;

/** A table of the sums from the top left gives any mean in four look-ups. */
export function meansOf({ width, height, bins }: Canvas): Means {
  const stride = width + 1;
  const [red, green, blue] = [10, 5, 0].map((shift) => {
    const sums = new Uint32Array(stride * (height + 1));
    for (let y = 0; y < height; y++) {
      for (let x = 0, row = 0, at = (y + 1) * stride + 1; x < width; x++, at++) {
        sums[at] = sums[at - stride] + (row += bins[y * width + x] >> shift & 31);
      }
    }
    return sums;
  });
  return (left, top, right, bottom) => {
    const scale = 255 / 31 / ((right - left) * (bottom - top));
    const [above, below] = [top * stride, bottom * stride];
    const mean = (sums: Uint32Array): number =>
      scale * (sums[below + right] - sums[below + left] - sums[above + right] + sums[above + left]);
    return [mean(red), mean(green), mean(blue)];
  };
}

/** Even tiles along one axis. */
interface Cut {
  readonly pitch: number;
  /** Where one of its edges lies. */
  readonly through: number;
  /** How much the colour changes from tile to tile. */
  readonly contrast: number;
}

const [LEAST_PITCH, LEAST_TILES, MOST_TILES] = [6, 7, 90];
const LANES = 12;
/** The places within a tile at which a grid is tried, at first and then about the best. */
const [COARSE, FINE] = [4, 20];
/** The grain of a texture has contrast too, so several pitches are kept, this far apart. */
const [MOST_CUTS, LEAST_RATIO] = [2, 1.15];

function edgesOf({ pitch, through }: Omit<Cut, "contrast">, width: number): number[] {
  const first = (through + 0.49) % pitch - 0.49;
  const length = Math.floor((width + 0.49 - first) / pitch) + 1;
  return Array.from({ length }, (_, at) => Math.abs(Math.round(first + at * pitch)));
}

const stronger = (a: Cut, b: Cut): Cut => b.contrast > a.contrast ? b : a;

/** How red and how green each column is, beside the whole picture. */
function profilesAcross(means: Means, { width, height }: Size): [Float64Array, Float64Array] {
  const whole = means(0, 0, width, height);
  const profile = (part: number): Float64Array =>
    Float64Array.from({ length: width }, (_, x) => means(x, 0, x + 1, height)[part] - whole[part]);
  return [profile(0), profile(1)];
}

/** The likeliest cuts from left to right. */
function cutsAcross(means: Means, { width, height }: Size): Cut[] {
  const cutAt = (pitch: number, through: number): Cut => {
    const edges = edgesOf({ pitch, through }, width);
    const thickness = Math.min(Math.round(pitch), height);
    let sum = 0;
    for (let lane = 0; lane < LANES; lane++) {
      const y = Math.floor((lane + 0.5) / LANES * (height - thickness));
      let last = means(edges[0], y, edges[1], y + thickness);
      for (let at = 2; at < edges.length; at++) {
        const next = means(edges[at - 1], y, edges[at], y + thickness);
        sum += distance(last, next) ** 2;
        last = next;
      }
    }
    return { pitch, through, contrast: sum * pitch ** 1.5 };
  };
  const refined = (cut: Cut): Cut => {
    let best = cut;
    for (let more = -3; more <= 3; more++) {
      for (let shift = -3; shift <= 3; shift++) {
        const pitch = width / (width / cut.pitch + more / 10);
        best = stronger(best, cutAt(pitch, cut.through + shift * pitch / FINE));
      }
    }
    return best;
  };
  const placed = (pitch: number): Cut =>
    Array.from({ length: COARSE }, (_, at) => cutAt(pitch, width / 2 + at * pitch / COARSE)).reduce(
      stronger,
    );
  let all: Cut[] = [];
  for (let tiles = LEAST_TILES; tiles <= Math.min(MOST_TILES, width / LEAST_PITCH); tiles += 0.5) {
    all.push(placed(width / tiles));
  }
  const cuts: Cut[] = [];
  while (all.length > 0 && cuts.length < MOST_CUTS) {
    const best = all.reduce(stronger);
    all = all.filter(({ pitch }) => ratioOf(pitch, best.pitch) > LEAST_RATIO);
    cuts.push(refined(best));
  }
  // Letters and sprites with gaps between them may contrast more at another pitch than their own.
  const repeats = pitchesOf(...profilesAcross(means, { width, height }), width / LEAST_TILES)
    .filter((pitch) => pitch >= Math.max(LEAST_PITCH, width / MOST_TILES)).slice(0, MOST_CUTS);
  const own = repeats.map((pitch) =>
    Array.from({ length: FINE }, (_, at) => cutAt(pitch, width / 2 + at * pitch / FINE)).reduce(
      stronger,
    )
  );
  return [...own, ...cuts];
}

const ratioOf = (a: number, b: number): number => Math.max(a / b, b / a);

/** A letter in a terminal is the least square of tiles. */
const MOST_SKEW = 2.6;

/** The grids that a picture's tiles may lie on. */
export function spriteGrids(means: Means, { width, height }: Size): Tiling[] {
  const turned: Means = (top, left, bottom, right) => means(left, top, right, bottom);
  const down = cutsAcross(turned, { width: height, height: width });
  const whole = (cut: Cut, length: number): number[] =>
    extended(edgesOf(cut, length), cut.pitch, length);
  return cutsAcross(means, { width, height }).flatMap((x) =>
    down.filter((y) => ratioOf(x.pitch, y.pitch) <= MOST_SKEW)
      .map((y) => ({ xs: whole(x, width), ys: whole(y, height) }))
  );
}
