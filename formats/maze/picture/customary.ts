// Most programs draw dark walls on light floor, in exact tiles. A tiny maze or a map with a few
// obstacles has too little shape for the scorer to go by, so there that custom comes first.
import { BLOCKED, GOAL, START } from "../../lettered/alphabet.ts";
import { regionsOf } from "../infer/regions.ts";
import type { Canvas } from "./canvas.ts";
import type { NamedColour } from "./colour_legend.ts";
import { toneOf } from "./colours.ts";
import { darkTiles } from "./dark_tiles.ts";
import { edgesOf } from "./exact_tilings.ts";
import { missesTiles, mistakesRoute } from "./misreadings.ts";
import { wallsOf } from "./on_grid.ts";
import { differencesOf } from "./redraw.ts";
import { bandsOf, corridorOf, INK, PAPER } from "./tiling.ts";
import { CLEAR_LEAD, weigh, type Weighed } from "./weigh.ts";

/** The share of the floor that hangs together in a map, and in any tiles that are more than noise. */
const [LEAST_JOINED, LEAST_LOOSE] = [0.9, 0.25];
/** A few large tiles roughly fit any walls. With so many a side, narrow corridors are no chance. */
const [LEAST_TELLING_SIDE, LEAST_SURE_SIDE] = [7, 9];
/** A proper maze with dark walls and so many tiles a side needs no second opinion. */
const LEAST_PLAIN_SIDE = 11;
/** Corridors that differ by less than this factor are the same. */
const SAME_SCALE = 1.3;
const MOST_DISPUTED = 0.15;
const LEAST_MAZE_SIDE = 5;
const FEW_PIXELS = 2 ** 12;
/** A row of pixels crosses at most this many edges among a few obstacles, and more in writing. */
const MOST_CROSSED = 8;

function joinedShare({ marked, meanings }: Weighed): number {
  return regionsOf(marked, meanings).largest;
}

function areEndsApart({ marked, meanings, hasEnds }: Weighed): boolean {
  const { regionAt } = regionsOf(marked, meanings);
  if (!hasEnds || !regionAt) return false;
  const [start, goal] = [START, GOAL]
    .map((end) => regionAt(marked.classes.indexOf(meanings.indexOf(end))));
  return start !== goal;
}

/** Narrow corridors inside a wall that is drawn, and not one that is supposed to be cut off. */
function isProper({ marked, isNarrow, gaps }: Weighed): boolean {
  const { xs, ys } = marked.tiling;
  if (bandsOf(xs).includes(0) || bandsOf(ys).includes(0)) return false;
  return isNarrow && (gaps <= 2 || marked.outline !== undefined);
}

function hasDarkWalls({ marked: { colours }, meanings }: Weighed): boolean {
  return meanings[toneOf(colours[INK]) < toneOf(colours[PAPER]) ? INK : PAPER] === BLOCKED;
}

/** Whether an unbroken wall lies round tiles that are mostly floor. */
function isRoom({ marked: { width, height, counts }, gaps }: Weighed): boolean {
  return gaps === 0 && width * height - counts[INK] >= (width - 2) * (height - 2) / 2;
}

const spanOf = ({ marked: { tiling: { xs, ys } } }: Weighed): number =>
  xs.at(-1)! - xs[0] + ys.at(-1)! - ys[0];

/** Whether a reading that the scorer chose is better than the customary one. */
function overrules(canvas: Canvas, found: Weighed, usual: Weighed): boolean {
  const isWalled = usual.gaps <= 2;
  const { width, height, tiling } = found.marked;
  const scale = corridorOf(tiling) / corridorOf(usual.marked.tiling);
  const isCoarser = scale > SAME_SCALE;
  if (hasDarkWalls(found) && !found.isNarrow && scale < 1 / SAME_SCALE) return false;
  const isAlike = hasDarkWalls(found) && !isCoarser;
  // The ruled lines between blocks are no thin walls.
  const isRuled = found.marked.kind === "blocks" && usual.marked.width > 2 * width;
  if (isAlike && isRuled && usual.marked.kind === "lines") return true;
  // A map may be cut in pieces. That does not make its margin the wall, or one piece the whole map.
  if (isRoom(usual) && !hasDarkWalls(found) && spanOf(found) > spanOf(usual)) return false;
  const isPart = found.gaps === Infinity && !found.isNarrow && spanOf(found) < spanOf(usual);
  if (isPart && isAlike && canvas.isCrisp && usual.marked.kind === "blocks") return false;
  const isCutOff = usual.gaps > 2 && spanOf(usual) < canvas.width + canvas.height;
  const isBroken = isCutOff || joinedShare(usual) < LEAST_JOINED || areEndsApart(usual);
  if (isBroken && !(isWalled && isAlike) || found.isNarrow && found.hasEnds && !usual.hasEnds) {
    return true;
  }
  if (isCoarser) {
    if (!found.isNarrow && usual.marked.kind !== "pixels") return false;
    const least = usual.marked.kind === "pixels" ? LEAST_TELLING_SIDE : LEAST_SURE_SIDE;
    return found.isNarrow && Math.min(width, height) >= least ||
      differencesOf(canvas, found).worstBand === 0;
  }
  if (!isProper(found) || joinedShare(found) < joinedShare(usual)) return false;
  if (!isWalled) return true;
  // What was taken for the outer wall may be a margin round a maze.
  const isLikelier = found.likeness > usual.likeness + CLEAR_LEAD;
  if (spanOf(found) >= spanOf(usual)) return isLikelier && spanOf(found) === spanOf(usual);
  const hasDoorsOrNone = found.gaps === 0 || found.gaps === 2 && !found.hasEnds && !usual.hasEnds;
  return (usual.gaps === 0 || !usual.isNarrow || isLikelier) && hasDoorsOrNone &&
    Math.min(width, height) >= LEAST_MAZE_SIDE;
}

/** Whether tiles in which the scorer saw no maze are still a map that a program wrote. */
function isMap(canvas: Canvas, usual: Weighed): boolean {
  const { kind, width, height, counts, classes, hasPaint } = usual.marked;
  if (counts[INK] === 0 || counts[PAPER] === 0) return false;
  if (kind !== "pixels" || canvas.isCrisp && classes.length <= FEW_PIXELS) {
    return joinedShare(usual) >= LEAST_LOOSE;
  }
  return counts[INK] < counts[PAPER] / 4 && !hasPaint && !usual.hasEnds &&
    edgesOf({ width, height, bins: classes }).busy * width <= MOST_CROSSED &&
    joinedShare(usual) >= LEAST_JOINED;
}

/** Whether two readings have one size and about the same walls. They may differ over a smoothed edge. */
function areAlike(a: Weighed, b: Weighed): boolean {
  if (a.marked.width !== b.marked.width || a.marked.height !== b.marked.height) return false;
  const walls = (weighed: Weighed): number =>
    wallsOf(weighed).reduce((sum, id) => sum + weighed.marked.counts[id], 0);
  return hasDarkWalls(a) && Math.abs(walls(a) - walls(b)) <= MOST_DISPUTED * walls(b);
}

function isMisread(canvas: Canvas, usual: Weighed): boolean {
  const hasRouteForWall = usual.marked.hasTrail && !usual.isNarrow && mistakesRoute(canvas, usual);
  return hasRouteForWall || !canvas.isCrisp && missesTiles(canvas, usual);
}

/** The readings that the scorer found, the best first, unless the customary one is better. */
export function orCustomary(
  canvas: Canvas,
  readings: readonly Weighed[],
  legend: readonly NamedColour[],
): readonly Weighed[] {
  const [best] = readings;
  const close = readings.filter(({ score }) => score > best.score - CLEAR_LEAD);
  const isPlain = close.length > 0 && close.every(hasDarkWalls) && isProper(best) &&
    Math.min(best.marked.width, best.marked.height) >= LEAST_PLAIN_SIDE &&
    canvas.bins.length > FEW_PIXELS;
  const tiled = isPlain ? null : darkTiles(canvas);
  const [usual] = tiled ? weigh(canvas, { tiled, sureWall: INK }, legend) : [];
  if (!usual || isMisread(canvas, usual)) return readings;
  if (!best) return isMap(canvas, usual) ? [usual] : [];
  const isSame = close.every((found) => areAlike(found, usual));
  return isSame || close.some((found) => overrules(canvas, found, usual)) ? readings : [usual];
}
