// Most programs draw dark walls on light floor, in exact tiles. A tiny maze or a map with a few
// obstacles has too little shape for the scorer to go by, so there that custom comes first.
import { BLOCKED, GOAL, OPEN, START } from "../../lettered/alphabet.ts";
import { regionsOf } from "../infer/regions.ts";
import type { Canvas } from "./canvas.ts";
import type { NamedColour } from "./colour_legend.ts";
import { isBright } from "./colours.ts";
import { darkTiles } from "./dark_tiles.ts";
import { edgesOf } from "./exact_tilings.ts";
import { missesTiles, mistakesRoute } from "./misreadings.ts";
import { isMostlyWall, wallsOf } from "./on_grid.ts";
import { takePatches } from "./patches.ts";
import { differencesOf } from "./redraw.ts";
import { isSmall } from "./soundness.ts";
import { corridorOf, INK, isCutOff, PAPER } from "./tiling.ts";
import { CLEAR_LEAD, hasDarkWalls, weigh, type Weighed } from "./weigh.ts";

/** The share of the floor that hangs together in a map, and in any tiles that are more than noise. */
const [LEAST_JOINED, LEAST_LOOSE] = [0.9, 0.25];
/** A few large tiles roughly fit any walls. With so many a side, narrow corridors are no chance. */
const [LEAST_TELLING_SIDE, LEAST_SURE_SIDE] = [7, 9];
/** A proper maze with dark walls and so many tiles a side needs no second opinion. */
const LEAST_PLAIN_SIDE = 11;
/** Corridors that differ by less than this factor are the same. */
const SAME_SCALE = 1.3;
const MOST_DISPUTED = 0.15;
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

/** How many tiles can be reached from the start, short of the goals. */
function reachOf({ marked, meanings }: Weighed): number {
  const start = marked.classes.indexOf(meanings.indexOf(START));
  return takePatches(
    marked,
    marked.classes.map((id) => +(meanings[id] !== BLOCKED && meanings[id] !== GOAL)),
  )
    .find(({ tiles }) => tiles.includes(start))!.tiles.length;
}

/** Narrow corridors inside a wall that is drawn, and not one that is supposed to be cut off. */
function isProper({ marked, isNarrow, gaps }: Weighed): boolean {
  return isNarrow && (gaps <= 2 || marked.outline !== undefined) && !isCutOff(marked.tiling);
}

/** The share of a room's inner tiles that are floor, at least. */
const LEAST_ROOMY = 0.4;

/** Whether an unbroken wall lies round much floor. */
function isRoom({ marked: { width, height, counts }, gaps }: Weighed): boolean {
  return gaps === 0 && width * height - counts[INK] >= LEAST_ROOMY * (width - 2) * (height - 2);
}

const spanOf = ({ marked: { tiling: { xs, ys } } }: Weighed): number =>
  xs.at(-1)! - xs[0] + ys.at(-1)! - ys[0];

/** Positive if a reading covers more of the picture than the customary one, and 0 if about as much. */
const growthOf = (found: Weighed, usual: Weighed): number =>
  Math.trunc(1.5 * (spanOf(found) - spanOf(usual)) / corridorOf(usual.marked.tiling));

/** Whether the floor hangs together, with any ends on one piece of it. */
const isWhole = (weighed: Weighed): boolean =>
  joinedShare(weighed) >= LEAST_JOINED && !areEndsApart(weighed);

const hasWayThrough = ({ hasEnds, gaps }: Weighed): boolean => hasEnds || gaps === 2;

/** Whether the floor runs straight on through both ends, as the walls beside them do inside out. */
function runsThroughEnds({ marked: { width, classes }, meanings }: Weighed): boolean {
  return [START, GOAL].map((end) => classes.indexOf(meanings.indexOf(end))).every((end) =>
    [1, width].some((step) =>
      [end - step, end + step].every((at) => meanings[classes[at]] === OPEN)
    )
  );
}

/** Whether the ends have as much floor round them as wall. */
function areEndsInOpen({ marked: { width, classes }, meanings }: Weighed): boolean {
  const around = [START, GOAL].map((end) => classes.indexOf(meanings.indexOf(end)))
    .flatMap((end) => [1, width - 1, width, width + 1].flatMap((step) => [end - step, end + step]))
    .map((at) => meanings[classes[at]]);
  const count = (meaning: number): number => around.filter((each) => each === meaning).length;
  return count(OPEN) >= count(BLOCKED);
}

/** Whether a reading with light walls is better than the customary one on the same tiles. */
function inverts(found: Weighed, usual: Weighed, isBroken: boolean): boolean {
  if (!isWhole(found)) return false;
  // One large obstacle may well touch both ends.
  if (!found.isNarrow && usual.hasEnds && areEndsInOpen(usual)) return false;
  if (usual.hasEnds && !areEndsApart(usual) && isMostlyWall(found) && runsThroughEnds(found)) {
    return false;
  }
  if (usual.gaps === Infinity && found.gaps === 0 && found.hasEnds) return true;
  if (isSmall(found) || usual.gaps === 2 && !hasWayThrough(found)) return false;
  return isBroken || isMoreMaze(found, usual);
}

/** Whether a reading is a proper maze, and the customary one is none or has its margin for a wall. */
function isMoreMaze(found: Weighed, usual: Weighed): boolean {
  if (found.isNarrow && found.hasEnds && !usual.hasEnds) return true;
  if (!isProper(found) || joinedShare(found) < joinedShare(usual)) return false;
  if (usual.gaps > 2) return true;
  const isLikelier = found.likeness > usual.likeness + 1;
  if (growthOf(found, usual) >= 0) return isLikelier && growthOf(found, usual) === 0;
  const hasDoorsOrNone = found.gaps === 0 || found.gaps === 2 && !found.hasEnds && !usual.hasEnds;
  return (usual.gaps === 0 || !usual.isNarrow || isLikelier) && hasDoorsOrNone && !isSmall(found);
}

/** Whether a reading that the scorer chose is better than the customary one. */
function overrules(canvas: Canvas, found: Weighed, usual: Weighed): boolean {
  const { width, height, tiling, kind } = found.marked;
  const scale = corridorOf(tiling) / corridorOf(usual.marked.tiling);
  const [isWalled, hasGrid] = [usual.gaps <= 2, usual.marked.kind !== "pixels"];
  const losesEnds = usual.hasEnds && !found.hasEnds && !areEndsApart(usual);
  if (losesEnds && canvas.isCrisp && (isWalled || hasGrid)) return false;
  // To crop what no route can reach only moves the tiles.
  const isCrop = scale === 1 && found.hasEnds && usual.hasEnds && growthOf(found, usual) < 0;
  if (isCrop && reachOf(found) === reachOf(usual)) return false;
  // A map may be cut in pieces. That does not make its margin the wall, or its wall the floor.
  const isTurned = !hasDarkWalls(found) && (!isProper(found) || growthOf(found, usual) > 0);
  if (isTurned && isRoom(usual)) return false;
  // A margin is left out only round an outer wall.
  const isOpened = !isWalled && spanOf(usual) < canvas.width + canvas.height;
  const isBroken = isOpened || !isWhole(usual);
  if (scale > SAME_SCALE) {
    if (hasGrid && isSmall(found)) return false;
    // A few pixels were each set on purpose, so larger tiles must be a clear maze or match them all.
    const isTiny = canvas.isCrisp && canvas.bins.length <= FEW_PIXELS;
    if (isTiny && !found.isNarrow) return false;
    const isClear = isProper(found) && !isSmall(found);
    if (isTiny && !isClear && differencesOf(canvas, found).worstBand > 0) return false;
    if (isBroken || found.isNarrow && found.hasEnds && !usual.hasEnds) return true;
    const isTelling = hasGrid
      ? isProper(found) && Math.min(width, height) >= LEAST_SURE_SIDE
      : found.isNarrow && Math.min(width, height) >= LEAST_TELLING_SIDE;
    return isTelling ||
      (found.isNarrow || !hasGrid) && differencesOf(canvas, found).worstBand === 0;
  }
  // The ruled lines between blocks are no thin walls.
  const isRuled = kind === "blocks" && usual.marked.kind === "lines" &&
    usual.marked.width > 2 * width;
  if (isRuled && hasDarkWalls(found) && !isSmall(found)) return true;
  // An open map gains nothing from finer tiles, or from tiles that miss a part of it.
  const isLesser = scale < 1 / SAME_SCALE ||
    hasDarkWalls(found) && found.gaps === Infinity && growthOf(found, usual) <= 0;
  if (isLesser && !found.isNarrow && canvas.isCrisp && hasGrid) return false;
  if (!hasDarkWalls(found)) return inverts(found, usual, isBroken);
  if (isSmall(found) || scale < 1 / SAME_SCALE && (!found.isNarrow || isProper(usual))) {
    return false;
  }
  return isBroken && !isWalled || isMoreMaze(found, usual);
}

/** Whether tiles in which the scorer saw no maze are still a map that a program wrote. */
function isMap(canvas: Canvas, usual: Weighed): boolean {
  const { kind, width, height, counts, classes, hasPaint } = usual.marked;
  if (counts[INK] === 0) return false;
  if (kind !== "pixels" || canvas.isCrisp && classes.length <= FEW_PIXELS) {
    return canvas.isCrisp && usual.hasEnds || joinedShare(usual) >= LEAST_LOOSE;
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
  const { marked: { kind, colours, counts, hasTrail }, hasEnds, gaps } = usual;
  // The darkest colour may be that of one spot.
  if (counts[PAPER] === 0) return true;
  // A route that is a few pixels wide has no shape to be told by.
  const isLoose = kind === "pixels" && gaps === Infinity && !hasEnds && isBright(colours[INK]);
  const hasRouteForWall = hasTrail && !usual.isNarrow && (isLoose || mistakesRoute(canvas, usual));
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
  const isFramed = best?.marked.isFramed;
  const isPlain = isFramed && !canvas.isCrisp ||
    close.length > 0 && close.every(hasDarkWalls) && isProper(best) &&
      Math.min(best.marked.width, best.marked.height) >= LEAST_PLAIN_SIDE &&
      canvas.bins.length > 4 * FEW_PIXELS;
  const tiled = isPlain ? null : darkTiles(canvas);
  const [usual] = tiled ? weigh(canvas, { tiled, sureWall: INK }, legend) : [];
  if (!usual || isFramed && usual.marked.kind === "pixels" || isMisread(canvas, usual)) {
    return readings;
  }
  if (!best) return isMap(canvas, usual) ? [usual] : [];
  const isSame = (!canvas.isCrisp || usual.marked.kind === "pixels") &&
    close.every((found) => areAlike(found, usual));
  return isSame || close.some((found) => overrules(canvas, found, usual)) ? readings : [usual];
}
