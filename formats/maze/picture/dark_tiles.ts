// Cuts a picture in two colours into the largest tiles that fit its darker colour exactly.
import type { Canvas } from "./canvas.ts";
import { binDistance, BINS, isBetween, isVivid, progress, toneOf } from "./colours.ts";
import {
  edgesOf,
  evenLattice,
  latticeTiling,
  stretchedTiling,
  wholeTiling,
} from "./exact_tilings.ts";
import { boxRound, ringShare } from "./main_part.ts";
import { paletteOf, type Swatch, usedBins } from "./palette.ts";
import {
  bandsOf,
  type Box,
  boxOf,
  cropped,
  evenTiling,
  INK,
  PAPER,
  type Tiled,
  type Tiling,
} from "./tiling.ts";

/** Colours that lie nearer than this are shades of one. */
const MOST_SHADE = 20;
const LEAST_CONTRAST = 48;
/** A wall's colour covers at least this share of a picture. */
const LEAST_WALL = 0.005;
/** A route may cover more than the floor that it leaves, so a grey counts for more. */
const GREY_FLOOR = 8;

/** The commonest light colour and the darkest colour, as paper and ink. */
function coloursOf({ counts, bins }: Canvas): number[] | null {
  const { swatches } = paletteOf(usedBins(counts), counts, MOST_SHADE);
  const wall = swatches.filter(({ count }) => count >= LEAST_WALL * bins.length)
    .reduce((a, b) => toneOf(b.bin) < toneOf(a.bin) ? b : a);
  const weight = ({ bin, count }: Swatch): number => count * (isVivid(bin) ? 1 : GREY_FLOOR);
  const [floor] = swatches.filter(({ bin }) => toneOf(bin) >= toneOf(wall.bin) + LEAST_CONTRAST)
    .sort((a, b) => weight(b) - weight(a));
  return floor ? [floor.bin, wall.bin] : null;
}

/** The class of each bin, with how many pixels are paint, and how many are blends of the two. */
function classesOf(
  { counts, isCrisp }: Canvas,
  [floor, wall]: readonly number[],
): { classOf: Uint8Array; painted: number; blended: number } {
  const classOf = new Uint8Array(BINS);
  let [blended, painted] = [0, 0];
  for (const bin of usedBins(counts)) {
    const isShade = Math.min(binDistance(bin, floor), binDistance(bin, wall)) <= MOST_SHADE;
    const isMark = !isShade && isVivid(bin) && (isCrisp || !isBetween(bin, floor, wall));
    if (isMark) painted += counts[bin];
    else if (!isShade) blended += counts[bin];
    if (!isMark && progress(bin, floor, wall) > 0.5) classOf[bin] = INK;
  }
  return { classOf, painted, blended };
}

/** What lies outside an outer wall is a margin. Without such a wall it is floor. */
function withoutMargin(pixels: Tiled): Tiled {
  const box = boxRound(pixels, PAPER) ?? boxOf(pixels);
  const { left, top, right, bottom } = box;
  const isWall = (side: Partial<Box>): boolean =>
    ringShare(pixels, { ...box, ...side }, PAPER) > 0.5;
  const sides = [{ right: left + 1 }, { bottom: top + 1 }, { left: right - 1 }, {
    top: bottom - 1,
  }];
  return sides.every(isWall) ? cropped(pixels, box) : pixels;
}

function sampled(pixels: Tiled, { xs, ys }: Tiling, kind: Tiled["kind"]): Tiled {
  const [width, height] = [xs.length - 1, ys.length - 1];
  const classes = new Uint8Array(width * height);
  for (let y = 0, at = 0; y < height; y++) {
    const row = (ys[y] + ys[y + 1] >> 1) * pixels.width;
    for (let x = 0; x < width; x++) {
      const isPost = kind === "lines" && (x | y) % 2 === 0;
      classes[at++] = isPost ? INK : pixels.classes[row + (xs[x] + xs[x + 1] >> 1)];
    }
  }
  const tiling = { xs: xs.map((x) => pixels.tiling.xs[x]), ys: ys.map((y) => pixels.tiling.ys[y]) };
  return { ...pixels, kind, width, height, classes, tiling };
}

const isNoBarePost = ({ xs }: Tiling) => (id: number, at: number): boolean =>
  id === INK || (at % (xs.length - 1) | at / (xs.length - 1)) % 2 === 1;

/** The most paint, as a share of all pixels. */
const MOST_PAINTED = 0.35;
/** The most blends: as a share of the walls' pixels, or for each pixel of edge where tiles are exact. */
const [MOST_BLENDED, WIDEST_BLUR] = [0.1, 5];

/** The darkest colour is the ink, and marks are paper. Null if the picture has many colours. */
export function darkTiles(canvas: Canvas): Tiled | null {
  const colours = coloursOf(canvas);
  if (!colours) return null;
  const { classOf, painted, blended } = classesOf(canvas, colours);
  const isGaudy = !canvas.isCrisp && painted > MOST_PAINTED * canvas.bins.length;
  if (isGaudy || blended > canvas.bins.length / 3) return null;
  const { width, height, bins } = canvas;
  const classes = new Uint8Array(bins.length);
  for (let at = 0; at < bins.length; at++) classes[at] = classOf[bins[at]];
  const tiling = evenTiling(canvas, canvas);
  const pixels = withoutMargin({ kind: "pixels", width, height, classes, colours, tiling });
  const edges = edgesOf({ ...pixels, bins: pixels.classes });
  const isSharp = blended <= MOST_BLENDED * canvas.counts[colours[INK]];
  const mostBlurred = WIDEST_BLUR * edges.busy * pixels.classes.length + 2 * (width + height);
  if (!isSharp && blended > mostBlurred) return null;
  const fills = (cuts: readonly number[], length: number): boolean =>
    cuts[0] === 0 && cuts.at(-1) === length && !bandsOf(cuts).includes(0);
  const lattice = latticeTiling(edges);
  if (lattice && fills(lattice.xs, pixels.width) && fills(lattice.ys, pixels.height)) {
    return sampled(pixels, lattice, "lines");
  }
  const even = evenLattice(edges);
  if (even && sampled(pixels, even, "blocks").classes.every(isNoBarePost(even))) {
    return sampled(pixels, even, "lines");
  }
  const whole = wholeTiling(edges);
  // With the margin gone, tiles begin and end where the picture does.
  const [x, y] = edges.axes.map(({ length, edges }) => ({ length, edges: [0, ...edges, length] }));
  const blocks = whole.xs.length <= pixels.width
    ? whole
    : stretchedTiling({ ...edges, axes: [x, y] });
  return blocks ? sampled(pixels, blocks, "blocks") : isSharp ? pixels : null;
}
