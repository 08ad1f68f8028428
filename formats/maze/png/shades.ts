import type { Size } from "../../geometry.ts";
import { BadPicture, flattened, type Picture } from "../../picture/picture.ts";

/** What a pixel shows. `TINTED` is any other colour, such as that of a drawn solution. */
export const [LIGHT, DARK, GREEN, RED, TINTED] = [0, 1, 2, 3, 4];

export interface Shades extends Size {
  /** One of the five for each pixel, row by row. */
  readonly pixels: Uint8Array;
}

type Rgb = readonly [number, number, number];

/** The colours of wall and of floor. */
interface Inks {
  readonly ink: Rgb;
  readonly paper: Rgb;
}

export const BLACK_ON_WHITE: Inks = { ink: [0, 0, 0], paper: [255, 255, 255] };

/** Colours are sorted into bins of five bits a channel. */
const BINS = 1 << 15;
/** How far apart a grey's channels may lie. */
const MOST_GREY_SPREAD = 40;
/** How far a colour may lie from every blend of ink and paper, and still be one. */
const MOST_STRAY = 48;
const LEAST_CONTRAST = 48;
/** Over a half, since a line one pixel wide may be spread over two. */
const MOST_PAPER_IN_WALL = 0.58;

function binOf(pixel: number): number {
  return (pixel & 0xf8) << 7 | (pixel & 0xf800) >> 6 | pixel >> 19 & 31;
}

function colourOf(bin: number): Rgb {
  return [(bin >> 10) * 8 + 4, (bin >> 5 & 31) * 8 + 4, (bin & 31) * 8 + 4];
}

function brightness([red, green, blue]: Rgb): number {
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

function spread(colour: Rgb): number {
  return Math.max(...colour) - Math.min(...colour);
}

/** Tells each pixel as wall, floor or a mark, by default from the picture's own inks. */
export function shadesOf({ width, height, row }: Picture, known?: Inks): Shades {
  const bins = new Uint16Array(width * height);
  const counts = new Uint32Array(BINS);
  for (let y = 0, at = 0; y < height; y++) {
    for (const pixel of row(y)) counts[bins[at++] = binOf(flattened(pixel))]++;
  }
  const swatches: Swatch[] = [];
  counts.forEach((count, bin) => count > 0 && swatches.push({ bin, colour: colourOf(bin), count }));
  const inks = known ?? inksOf(swatches);
  const shadeOfBin = new Uint8Array(BINS);
  for (const { bin, colour } of swatches) shadeOfBin[bin] = shadeOf(colour, inks);
  const pixels = new Uint8Array(bins.length);
  for (let at = 0; at < bins.length; at++) pixels[at] = shadeOfBin[bins[at]];
  return { width, height, pixels };
}

interface Swatch {
  readonly bin: number;
  readonly colour: Rgb;
  readonly count: number;
}

/** The commonest colour; a grey counts for more, since a solution may outnumber the floor. */
function dominant(swatches: readonly Swatch[]): Rgb {
  const weight = ({ colour, count }: Swatch): number =>
    count * (spread(colour) <= MOST_GREY_SPREAD ? 8 : 1);
  return swatches.toSorted((a, b) => weight(b) - weight(a))[0].colour;
}

/** The commonest colours of the darker and of the lighter half of a picture's range. */
function inksOf(swatches: readonly Swatch[]): Inks {
  const levels = swatches.map(({ colour }) => brightness(colour));
  const [darkest, lightest] = [Math.min(...levels), Math.max(...levels)];
  if (lightest - darkest < LEAST_CONTRAST) return BLACK_ON_WHITE;
  const shares = levels.map((level) => (level - darkest) / (lightest - darkest));
  const pixelsOf = (some: readonly Swatch[]): number =>
    some.reduce((sum, { count }) => sum + count, 0);
  const muddy = swatches.filter(({ colour }, at) =>
    Math.abs(shares[at] - 0.5) < 0.2 && spread(colour) <= MOST_GREY_SPREAD
  );
  if (pixelsOf(muddy) > pixelsOf(swatches) / 3) {
    throw new BadPicture(
      "this picture has too many middle tones to tell wall from floor",
      "raise its contrast, so that walls are dark and the floor is light",
    );
  }
  // Where thin lines are smoothed, their commonest shade is only a blend of the ink.
  const ink = dominant(swatches.filter((_, at) => shares[at] < 0.4));
  return { ink, paper: dominant(swatches.filter((_, at) => shares[at] >= 0.5)) };
}

function shadeOf(colour: Rgb, inks: Inks): number {
  const { share, stray } = blendOf(colour, inks);
  if (stray > MOST_STRAY && spread(colour) > MOST_GREY_SPREAD) return tintOf(colour);
  return share < MOST_PAPER_IN_WALL ? DARK : LIGHT;
}

/** The share of paper in the blend that is nearest to a colour, and the distance to that blend. */
function blendOf(colour: Rgb, { ink, paper }: Inks): {
  share: number;
  stray: number;
} {
  const span = paper.map((value, at) => value - ink[at]);
  const offset = colour.map((value, at) => value - ink[at]);
  const along = span.reduce((sum, value, at) => sum + value * offset[at], 0);
  const share = along / Math.hypot(...span) ** 2;
  return { share, stray: Math.hypot(...offset.map((value, at) => value - share * span[at])) };
}

function tintOf([red, green, blue]: Rgb): number {
  const leads = (first: number, a: number, b: number): boolean =>
    first - Math.max(a, b) > Math.max(MOST_GREY_SPREAD, Math.abs(a - b) * 0.7);
  return leads(green, red, blue) ? GREEN : leads(red, green, blue) ? RED : TINTED;
}
