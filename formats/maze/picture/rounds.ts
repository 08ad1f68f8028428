// The ways to cut a picture into tiles, the surest and cheapest first.
import type { Canvas } from "./canvas.ts";
import {
  edgesOf,
  latticeTiling,
  squareTiling,
  stretchedTiling,
  wholeScale,
  wholeTiling,
} from "./exact_tilings.ts";
import { framingsOf } from "./framings.ts";
import {
  bandEdges,
  fitOf,
  isSquare,
  lineEdges,
  type Ruling,
  rulingsOf,
  tileEdges,
} from "./rulings.ts";
import { type Blocks, plainBlocks, sampledBlocks } from "./sample_blocks.ts";
import { sampledLines } from "./sample_lines.ts";
import { corridorOf, type Tiled, type Tiling } from "./tiling.ts";
import type { Proposal } from "./weigh.ts";

/** Proposals that are weighed against each other. */
export interface Round {
  readonly proposals: Iterable<Proposal>;
  /** Whether they count only as a maze whose corridors are one tile wide. */
  readonly mustBeNarrow?: boolean;
  /** Whether their tiles are so sure that they may be an open map, if nothing better is found. */
  readonly mayBeOpen?: boolean;
  /** The share of the picture's edges on their grid, if there are too many for that to be chance. */
  readonly gridFit?: number;
  /** Whether their grid is too fine, or fits too poorly, to be much more than chance. */
  readonly isLongShot?: boolean;
  /** Whether their grid leaves many of the picture's edges out. */
  readonly isLoose?: boolean;
}

/** Points for thin lines, which leave no doubt about which colour is wall. */
export const THIN_LINES = 3;
/** A line is thinner than this share of the pitch, and a ruled one thinner still. */
const [THICKEST_LINE, THICKEST_RULE] = [0.42, 0.25];
/** A ruling must fit this well to be more than chance, and nearly so to rule out finer ones. */
const [GOOD_FIT, FAIR_FIT] = [0.75, 0.68];
const EXACT_FIT = 0.95;
/** A grid that catches every edge is no chance, even if it is as fine as this. Thick lines catch more. */
const [PERFECT_FIT, LEAST_PERFECT_PITCH] = [0.99, 5];
/** A coarser grid than an exact one must fit closely, unless that may be its half. */
const [NEARLY_DOUBLE, CLOSE_FIT] = [1.7, 0.85];
/** A fit is no chance if the colour changes this often in each pitch, of at least so many pixels. */
const [LEAST_CHANGES, LEAST_TELLING_PITCH] = [0.4, 6];
const MOST_FINE_LINES = 150;
const MOST_MUDDY = 0.02;
/** Smaller tiles than this may be only the common measure of a line and a corridor. */
const LEAST_SURE_SCALE = 4;
/** A large maze at a pixel a tile changes colour at more of its pixels than this. */
const LEAST_BUSY = 0.2;
export const SMALL_PIXELS = 2 ** 16;

function* asLines(tiled: Tiled | null, points: number = THIN_LINES): Generator<Proposal> {
  if (tiled) yield { tiled, points };
}

function* asBlocks(blocks: Blocks): Generator<Proposal> {
  if (blocks.muddy <= MOST_MUDDY && blocks.colours.length > 1) yield* framingsOf(blocks);
}

function* onRuling(canvas: Canvas, [x, y]: readonly Ruling[]): Generator<Proposal> {
  const share = Math.max(x.thickness / x.pitch, y.thickness / y.pitch);
  const cut = (edges: (ruling: Ruling) => number[]): Tiling => ({ xs: edges(x), ys: edges(y) });
  if (x.thickness > 0 && y.thickness > 0 && (share < THICKEST_LINE || x.thickness <= 2)) {
    yield* asLines(sampledLines(canvas, cut(lineEdges), false), share < 0.35 ? THIN_LINES : 0);
  }
  const lesser = Math.min(x.thickness / x.pitch, y.thickness / y.pitch);
  if (share > THICKEST_RULE && lesser > share / 2 && Math.min(x.thickness, y.thickness) > 1) {
    yield* asBlocks(sampledBlocks(canvas, cut(bandEdges), 0.2));
  }
  if (share < 1.4 * THICKEST_RULE) {
    yield* asBlocks(
      sampledBlocks(
        canvas,
        cut(tileEdges),
        Math.max(0.15 + share / 2, fitOf([x, y]) < GOOD_FIT ? 0.28 : 0),
      ),
    );
  }
}

const [LEAST_IN_MAINS, LEAST_BROAD] = [0.9, 0.3];

/** Whether both main colours lie in squares of four pixels, so that no corridor is a pixel wide. */
function isBroad({ width, bins, counts, mains }: Canvas): boolean {
  const [paper, ink] = mains();
  if (counts[paper] + counts[ink] < LEAST_IN_MAINS * bins.length) return false;
  let [papers, inks] = [0, 0];
  for (let at = width + 1; at < bins.length; at++) {
    const bin = bins[at];
    if (bin !== bins[at - 1] || bin !== bins[at - width] || bin !== bins[at - width - 1]) continue;
    if (bin === paper) papers++;
    else if (bin === ink) inks++;
  }
  return papers > LEAST_BROAD * counts[paper] && inks > LEAST_BROAD * counts[ink];
}

/** How far a pitch is from a multiple of another, as a share of that. */
const slipOf = (pitch: number, part: number): number => Math.abs((pitch / part + 0.5) % 1 - 0.5);
const [MOST_SLIP, LEAST_DRIFT] = [0.05, 0.08];

/** Whether a grid is coarser than another, and out of step with it along an axis. */
function driftsFrom(ruling: readonly Ruling[], finer: readonly Ruling[]): boolean {
  return ruling.some(({ pitch }, axis) =>
    pitch > finer[axis].pitch && slipOf(pitch, finer[axis].pitch) > LEAST_DRIFT
  );
}

export function* roundsOf(canvas: Canvas): Generator<Round> {
  const edges = edgesOf(canvas);
  const lattice = latticeTiling(edges);
  if (lattice) yield { proposals: asLines(sampledLines(canvas, lattice, true)) };
  const scale = wholeScale(edges);
  const whole = wholeTiling(edges);
  const inMargin = squareTiling(edges) ?? stretchedTiling(edges);
  const on = (tiling: Tiling): Iterable<Proposal> => asBlocks(plainBlocks(canvas, tiling));
  if (inMargin) {
    yield { proposals: on(inMargin), mustBeNarrow: true, isLongShot: corridorOf(inMargin) <= 2 };
  }
  // A smoothed picture has more than a pixel a tile, unless it is tiny.
  const isSmall = canvas.bins.length <= (canvas.isCrisp ? SMALL_PIXELS : SMALL_PIXELS / 16);
  if (scale > 1 || edges.busy >= LEAST_BUSY || isSmall && !isBroad(canvas)) {
    yield { proposals: on(whole), mustBeNarrow: true, isLongShot: scale <= 2 };
  }
  // A finer grid than the true one fits as well, but makes every corridor wide.
  const coarser: number[] = [];
  const rulings = rulingsOf(canvas);
  const exacts = rulings.filter((ruling) =>
    ruling[0].pitch >= 2 * LEAST_SURE_SCALE && fitOf(ruling) >= EXACT_FIT
  );
  const perfects = rulings.filter((ruling) =>
    ruling[0].pitch - ruling[0].thickness / 2 >= LEAST_PERFECT_PITCH &&
    fitOf(ruling) >= PERFECT_FIT && isSquare(ruling)
  );
  for (const ruling of rulings) {
    const fit = fitOf(ruling);
    // A coarse grid that leaves many edges out would lose the walls that another one explains.
    const leastFit = ([{ pitch }]: Ruling[]): number =>
      ruling[0].pitch < NEARLY_DOUBLE * pitch && ruling[0].pitch > pitch ? CLOSE_FIT : FAIR_FIT;
    if (exacts.some((exact) => fit < leastFit(exact))) continue;
    if (fit < EXACT_FIT && perfects.some((finer) => driftsFrom(ruling, finer))) continue;
    const isPart = (pitch: number): boolean => slipOf(pitch, ruling[0].pitch) < MOST_SLIP;
    const isSure = scale < LEAST_SURE_SCALE && !coarser.some(isPart) && isSquare(ruling) &&
      fit >= GOOD_FIT &&
      ruling[0].pitch >= 2 * LEAST_SURE_SCALE;
    const isTelling = ruling[0].pitch >= LEAST_TELLING_PITCH &&
      edges.busy * ruling[0].pitch >= LEAST_CHANGES;
    const isLongShot = ruling[0].pitch < LEAST_TELLING_PITCH
      ? fit < EXACT_FIT || ruling[0].starts.length > MOST_FINE_LINES
      : fit < FAIR_FIT;
    const proposals = onRuling(canvas, ruling);
    yield {
      proposals,
      mustBeNarrow: !isSure,
      mayBeOpen: isSure,
      gridFit: isTelling ? fit : 0,
      isLongShot,
      isLoose: fit < GOOD_FIT,
    };
    if (isSquare(ruling) && fit >= FAIR_FIT) coarser.push(ruling[0].pitch);
  }
  const exact = scale > 1 ? whole : inMargin;
  if (exact) yield { proposals: on(exact), mayBeOpen: true, isLongShot: corridorOf(exact) <= 2 };
}
