// Cuts a picture in two colours into the largest tiles that fit its darker colour exactly.
import type { Canvas } from "./canvas.ts";
import { binDistance, BINS, isBlend, isVivid, progress, toneOf } from "./colours.ts";
import { edgesOf, latticeTiling, stretchedTiling, wholeTiling } from "./exact_tilings.ts";
import { boxRound, ringShare } from "./main_part.ts";
import { usedBins } from "./palette.ts";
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

/** The most pixels of other colours: blends as a share of the walls', and paint as a share of all. */
const [MOST_BLENDED, MOST_PAINTED] = [0.1, 0.25];
const MOST_SHADE = 20;

/** The class of each bin, or null unless the picture is in two colours with a little paint. */
function classesOf({ counts, bins }: Canvas, [floor, wall]: readonly number[]): Uint8Array | null {
  const classOf = new Uint8Array(BINS);
  let [blended, painted] = [0, 0];
  for (const bin of usedBins(counts)) {
    const isPaint = isVivid(bin) && !isBlend(bin, floor, wall);
    const isShade = Math.min(binDistance(bin, floor), binDistance(bin, wall)) <= MOST_SHADE;
    if (isPaint) painted += counts[bin];
    else if (!isShade) blended += counts[bin];
    if (!isPaint && progress(bin, floor, wall) > 0.5) classOf[bin] = INK;
  }
  const isPlain = blended <= MOST_BLENDED * counts[wall] && painted <= MOST_PAINTED * bins.length;
  return isPlain ? classOf : null;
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

/** The darker colour is the ink, and marks are paper. Null if the picture has many colours. */
export function darkTiles(canvas: Canvas): Tiled | null {
  const colours = canvas.mains().toSorted((a, b) => toneOf(b) - toneOf(a));
  const classOf = classesOf(canvas, colours);
  if (!classOf) return null;
  const { width, height, bins } = canvas;
  const classes = new Uint8Array(bins.length);
  for (let at = 0; at < bins.length; at++) classes[at] = classOf[bins[at]];
  const tiling = evenTiling(canvas, canvas);
  const pixels = withoutMargin({ kind: "pixels", width, height, classes, colours, tiling });
  const edges = edgesOf({ ...pixels, bins: pixels.classes });
  const fills = (cuts: readonly number[], length: number): boolean =>
    cuts[0] === 0 && cuts.at(-1) === length && !bandsOf(cuts).includes(0);
  const lattice = latticeTiling(edges);
  if (lattice && fills(lattice.xs, pixels.width) && fills(lattice.ys, pixels.height)) {
    return sampled(pixels, lattice, "lines");
  }
  const whole = wholeTiling(edges);
  // With the margin gone, tiles begin and end where the picture does.
  const [x, y] = edges.axes.map(({ length, edges }) => ({ length, edges: [0, ...edges, length] }));
  const blocks = whole.xs.length <= pixels.width
    ? whole
    : stretchedTiling({ ...edges, axes: [x, y] });
  return blocks ? sampled(pixels, blocks, "blocks") : pixels;
}
