// A tile that is a sprite, a texture or a letter has no one colour, but its mean colour still tells
// wall from floor. The true grid is the one on which neighbours' means differ most, since a tile of
// any other grid mixes the two.
import { type Canvas, canvasWith } from "../canvas.ts";
import { binOf, distance, isBlend, type Rgb } from "../colours.ts";
import type { Size } from "../../../geometry.ts";
import { extended, median } from "../tiling.ts";
import type { View } from "./view.ts";

/** The mean colour between two columns and two rows. */
type Means = (left: number, top: number, right: number, bottom: number) => Rgb;

/** A table of the sums from the top left gives any mean in four look-ups. */
function meansOf({ width, height, bins }: Canvas): Means {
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

interface Cut {
  readonly pitch: number;
  /** Where one of its edges lies. */
  readonly through: number;
  /** The mean square of the step in colour from one tile to the next. */
  readonly contrast: number;
}

const [LEAST_PITCH, LEAST_TILES, MOST_TILES] = [6, 7, 90];
const LANES = 12;
/** The places within a tile at which a grid is tried, at first and then about the best. */
const [COARSE, FINE] = [4, 24];

/** The edges of tiles from left to right. */
function edgesAcross(means: Means, { width, height }: Size): number[] {
  const edgesOf = (pitch: number, through: number): number[] => {
    const first = (through + 0.49) % pitch - 0.49;
    const length = Math.floor((width + 0.49 - first) / pitch) + 1;
    return Array.from({ length }, (_, at) => Math.abs(Math.round(first + at * pitch)));
  };
  let best: Cut = { pitch: width, through: 0, contrast: 0 };
  const attempt = (pitch: number, through: number): void => {
    const edges = edgesOf(pitch, through);
    const thickness = Math.min(Math.round(pitch), height);
    let contrast = 0;
    for (let lane = 0; lane < LANES; lane++) {
      const y = Math.floor((lane + 0.5) / LANES * (height - thickness));
      let last = means(edges[0], y, edges[1], y + thickness);
      for (let at = 2; at < edges.length; at++) {
        const next = means(edges[at - 1], y, edges[at], y + thickness);
        contrast += distance(last, next) ** 2 * pitch;
        last = next;
      }
    }
    if (contrast > best.contrast) best = { pitch, through, contrast };
  };
  for (let tiles = LEAST_TILES; tiles <= Math.min(MOST_TILES, width / LEAST_PITCH); tiles += 0.5) {
    for (let at = 0; at < COARSE; at++) {
      attempt(width / tiles, width / 2 + at * width / tiles / COARSE);
    }
  }
  if (best.contrast === 0) return [];
  const { pitch, through } = best;
  for (let more = -4; more <= 4; more++) {
    for (let shift = -4; shift <= 4; shift++) {
      attempt(width / (width / pitch + more / 12), through + shift * pitch / FINE);
    }
  }
  return extended(edgesOf(best.pitch, best.through), best.pitch, width);
}

const binFor = ([red, green, blue]: Rgb): number => binOf(red | green << 8 | blue << 16);

/** The middles of the two clusters that some colours fall into. */
function twoLooks(colours: readonly Rgb[]): Rgb[] {
  const middleOf = (some: readonly Rgb[]): Rgb =>
    [0, 1, 2].map((part) => median(some.map((colour) => colour[part]))) as unknown as Rgb;
  const away = (from: Rgb): Rgb =>
    colours.toSorted((a, b) =>
      distance(a, from) - distance(b, from)
    )[Math.floor(0.8 * colours.length)];
  const first = away(middleOf(colours));
  let looks = [first, away(first)];
  for (let pass = 0; pass < 4; pass++) {
    const [a, b] = looks;
    const isFirst = (colour: Rgb): boolean => distance(colour, a) <= distance(colour, b);
    looks = [colours.filter(isFirst), colours.filter((colour) => !isFirst(colour))].map(middleOf);
  }
  return looks;
}

/** A tile is of a look if it lies within this share of the way to the other. */
const NEAR = 0.35;
/** The share of tiles that may have neither look, such as those with a player or a key. */
const MOST_ODD = 0.04;
const LEAST_APART = 16;
const ODD: Rgb = [255, 0, 255];

/** The picture at a pixel a tile, if its tiles have two looks. */
export function spriteView(canvas: Canvas): View | undefined {
  const means = meansOf(canvas);
  const turned = { width: canvas.height, height: canvas.width };
  const flipped: Means = (top, left, bottom, right) => means(left, top, right, bottom);
  let [xs, ys] = [edgesAcross(means, canvas), edgesAcross(flipped, turned)];
  if (xs.length === 0 || ys.length === 0) return undefined;
  const meanAt = (x: number, y: number): Rgb => means(xs[x], ys[y], xs[x + 1], ys[y + 1]);
  const tiles = (): Rgb[] => ys.slice(1).flatMap((_, y) => xs.slice(1).map((_, x) => meanAt(x, y)));
  const looks = twoLooks(tiles());
  const apart = distance(looks[0], looks[1]);
  const lookOf = (colour: Rgb): Rgb | undefined =>
    looks.find((look) => distance(colour, look) < NEAR * apart);
  const oddShare = (colours: Rgb[]): number =>
    colours.filter((c) => !lookOf(c)).length / colours.length;
  // The rows and columns of a title bar or a side panel have neither look.
  const trimmed = (edges: number[], tilesAt: (at: number) => Rgb[]): number[] => {
    const isOwn = edges.slice(1).map((_, at) => oddShare(tilesAt(at)) < 0.3);
    return edges.slice(isOwn.indexOf(true), isOwn.lastIndexOf(true) + 2);
  };
  xs = trimmed(xs, (x) => ys.slice(1).map((_, y) => meanAt(x, y)));
  ys = trimmed(ys, (y) => xs.slice(1).map((_, x) => meanAt(x, y)));
  if (Math.min(xs.length, ys.length) <= LEAST_TILES) return undefined;
  if (!(apart >= LEAST_APART) || oddShare(tiles()) > MOST_ODD) return undefined;
  // What lies between the two looks is no icon, but a tile that the grid has cut through.
  const [first, second] = looks.map(binFor);
  if (tiles().some((colour) => !lookOf(colour) && isBlend(binFor(colour), first, second))) {
    return undefined;
  }
  const bins = Uint16Array.from(tiles(), (colour) => binFor(lookOf(colour) ?? ODD));
  return { canvas: canvasWith(canvas, xs.length - 1, bins), xs, ys };
}
