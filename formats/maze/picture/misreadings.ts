// A wrong reading can pass for a maze, so the best is checked against its picture.
import { positionAt } from "../../geometry.ts";
import { BLOCKED, GOAL, START } from "../../lettered/alphabet.ts";
import type { Canvas } from "./canvas.ts";
import { binDistance, isBlend, isBright, isPaint, isVivid, progress, toneOf } from "./colours.ts";
import { edgesOf } from "./exact_tilings.ts";
import { usedBins } from "./palette.ts";
import { takePieces, tilesIn } from "./patches.ts";
import { differencesOf, SURVEYED } from "./redraw.ts";
import { LEAST_ICON, middleBin } from "./sample_blocks.ts";
import { isSmall } from "./soundness.ts";
import { corridorOf, INK, isCutOff, PAPER } from "./tiling.ts";
import type { Weighed } from "./weigh.ts";

/** How far a colour stands out from both ends of a way: in a line, and at most in plain floor. */
const [LEAST_LINE, MOST_PLAIN] = [45, 12];
/** Where a tile is crossed, as shares of its side. An icon or a route blocks only some lanes. */
const LANES = [0.2, 0.5, 0.8];
const MOST_MISSED = 0.06;
/** Beside a wall that stands out so far, a ruled line stands out by at most this share. */
const [LEAST_BOLD, MOST_RULED] = [150, 0.45];

/** How far the colours on a straight way stand out from those at its two ends. */
function ridgeOn(bins: Uint16Array, from: number, to: number, step: number): number {
  let detour = 0;
  for (let at = from + step; at < to; at += step) {
    if (bins[at] === bins[at - step]) continue;
    detour = Math.max(detour, binDistance(bins[at], bins[from]) + binDistance(bins[at], bins[to]));
  }
  return (detour - binDistance(bins[from], bins[to])) / 2;
}

/** Whether lines lie between some floor tiles and not between others, as a maze's thin walls do. */
function missesWalls(canvas: Canvas, { marked, meanings }: Weighed): boolean {
  const { width, bins } = canvas;
  const [paper, ink] = marked.colours;
  const [wall, floor] = meanings[INK] === BLOCKED ? [ink, paper] : [paper, ink];
  // On a grey floor that is nearer to the walls' colour, the same line stands out less.
  const contrastOf = (bin: number): number =>
    isVivid(bin) || progress(bin, wall, floor) < 0.25
      ? 1
      : Math.max(0.5, Math.min(1, progress(bin, wall, floor)));
  const isRoomy = corridorOf(marked.tiling) >= LEAST_ICON;
  const { xs, ys } = marked.tiling;
  // Where the walls were missed, the true floor may have been taken for wall.
  const isPaperLight = toneOf(paper) > toneOf(ink);
  const sideOf = (tile: number): string | undefined => {
    const id = marked.classes[tile];
    // The floor round a spot, or round a dot of a route, stands out from it as a line would.
    if (meanings[id] === START || meanings[id] === GOAL) return undefined;
    const middle = middleBin(canvas, marked.tiling, positionAt(marked, tile));
    if (isRoomy && isPaint(middle, paper, ink)) return undefined;
    return meanings[id] !== BLOCKED ? "floor" : id === PAPER && isPaperLight ? "paper" : undefined;
  };
  const axes = [
    { edges: xs, rows: ys, step: 1, rowStep: width, next: 1, nextRow: marked.width },
    { edges: ys, rows: xs, step: width, rowStep: 1, next: marked.width, nextRow: 1 },
  ];
  let [ways, missed] = [0, 0];
  for (const { edges, rows, step, rowStep, next, nextRow } of axes) {
    for (let edge = 1; edge < Math.min(SURVEYED, edges.length - 1); edge++) {
      const [from, to] = [edge - 1, edge].map((at) => (edges[at] + edges[at + 1] >> 1) * step);
      const found: number[][] = [];
      for (let row = 0; row < Math.min(SURVEYED, rows.length - 1); row++) {
        const tile = row * nextRow + edge * next;
        if (!sideOf(tile) || sideOf(tile) !== sideOf(tile - next)) continue;
        found.push(LANES.map((share) => {
          const lane = Math.floor(rows[row] + share * (rows[row + 1] - rows[row])) * rowStep;
          return ridgeOn(bins, lane + from, lane + to, step) / contrastOf(bins[lane + from]);
        }));
      }
      // A ruled line runs the whole way and is no wall, but walls may be drawn boldly over it.
      const boldest = Math.max(...found.map((ridges) => Math.min(...ridges)));
      const ruled = boldest >= LEAST_BOLD ? MOST_RULED * boldest : 0;
      const lined = found.filter((ridges) => Math.min(...ridges) > Math.max(LEAST_LINE, ruled));
      const plain = found.filter((ridges) => Math.max(...ridges) <= Math.max(MOST_PLAIN, ruled));
      ways += found.length;
      missed += Math.min(lined.length, plain.length);
    }
  }
  return missed > Math.max(1, MOST_MISSED * ways);
}

/** The share of a row or a column that may be unlike its tiles. */
const MOST_UNLIKE = 0.2;
/** Walls with less of their own colour than this have a texture, which explains any difference. */
const LEAST_FLAT = 0.6;
const [SHORTEST_ROUTE, MOST_FALSE_FORKS] = [4, 3];

/** A line that wavers may miss its place now and then. */
const MOST_STRAY_LINES = 2;
const LEAST_OUTLINED = 4;

/** Whether a reading, drawn again, would show other walls than the picture does. */
function isUnlike(canvas: Canvas, weighed: Weighed): boolean {
  const { marked: { kind, tiling, outline, hasTrail }, hasEnds } = weighed;
  // In fine tiles, a route and the floor beside it look like a maze in an outline.
  if (outline) {
    return hasTrail && corridorOf(tiling) < (canvas.isCrisp ? LEAST_OUTLINED : LEAST_ICON);
  }
  const { flatness, worstBand, opposites, paintedWalls, paintedFloor } = differencesOf(
    canvas,
    weighed,
  );
  if (kind === "lines") {
    // Walls of many colours may have some that are as pale as the floor.
    return worstBand > MOST_UNLIKE && opposites > Math.max(MOST_STRAY_LINES, paintedWalls);
  }
  const isSmall = corridorOf(tiling) < LEAST_ICON;
  if (flatness < LEAST_FLAT && !isSmall) return false;
  // Of two spots, one may be so like the walls that its tile was taken for wall.
  const isSpotWalled = !hasEnds && paintedWalls === 1 && paintedFloor === 1;
  return worstBand > MOST_UNLIKE || isSmall && opposites > 0 || isSpotWalled;
}

/** Whether the walls, or else the floor, are all vivid and nowhere fork, as a drawn route is. */
function isOnePath({ marked, meanings, gaps }: Weighed, ofWalls: boolean): boolean {
  const { width, height, classes, colours, counts } = marked;
  // With no outer wall, a third colour of floor may be the margin.
  const isPart = (id: number): boolean =>
    meanings[id] === BLOCKED === ofWalls && (ofWalls || gaps < Infinity || id <= INK);
  const mayBeRoute = ofWalls ? isBright : isVivid;
  if (colours.some((bin, id) => isPart(id) && counts[id] > 0 && !mayBeRoute(bin))) return false;
  const partAt = (at: number): number => Number(isPart(classes[at]));
  // An outer wall may only be supposed.
  const rim = ofWalls ? 2 : 1;
  // Where a route is all of a sparse floor, its corners may pass for a few forks.
  const tiles = counts.reduce((sum, count, id) => isPart(id) ? sum + count : sum, 0);
  let spare = !ofWalls && tiles < classes.length / 4 ? MOST_FALSE_FORKS : 0;
  let [inner, linked] = [0, 0];
  for (let y = rim; y < height - rim; y++) {
    for (let at = y * width + rim; at < (y + 1) * width - rim; at++) {
      if (!partAt(at)) continue;
      const sides = partAt(at - 1) + partAt(at + 1) + partAt(at - width) + partAt(at + width);
      if (sides > 2 && spare-- === 0) return false;
      inner++;
      linked += Number(sides >= 2);
    }
  }
  // Scattered obstacles do not fork either.
  return linked > 0 && linked >= inner / 2;
}

/** Whether a drawn route lies on a reading's walls, or was taken for them or for all its floor. */
export function mistakesRoute(canvas: Canvas, weighed: Weighed): boolean {
  const { marked, meanings, gaps } = weighed;
  // Whole tiles with their ends hide no thin walls, where a smoothed line or a stray colour may.
  const isWhole = (canvas.isCrisp && !marked.hasTrail || marked.isFramed) && weighed.hasEnds &&
    (corridorOf(marked.tiling) >= LEAST_ICON ||
      !marked.isAveraged && usedBins(canvas.counts).every((bin) => marked.colours.includes(bin)));
  // Where a route is a main colour, it or the floor beside it may pass for lines round the walls.
  const isInsideOut = marked.kind === "lines" && !isBlend(marked.colours[PAPER], ...canvas.mains());
  if (isInsideOut && gaps > 2 && canvas.isCrisp) return true;
  // A short route may run round most of a few cells, as an outer wall would.
  const mayEnclose = gaps > 2 || isInsideOut ||
    marked.kind === "lines" && (isSmall(weighed) || isCutOff(marked.tiling));
  if (mayEnclose && !isWhole && isOnePath(weighed, true)) return true;
  if (meanings[PAPER] === BLOCKED && !isWhole && isOnePath(weighed, false)) return true;
  return marked.hasTrail && hasRouteOnWalls(canvas, weighed);
}

export function hasRouteOnWalls(canvas: Canvas, weighed: Weighed): boolean {
  if (weighed.marked.kind !== "blocks" || weighed.marked.outline) return false;
  const { flatness, paintedWalls, paintedFloor } = differencesOf(canvas, weighed);
  return flatness >= LEAST_FLAT && paintedWalls >= SHORTEST_ROUTE && paintedWalls > paintedFloor;
}

/** Whether every other line of a lattice has no wall, as where a thin route was taken for a line. */
function hasIdleLines({ marked: { width, height, classes } }: Weighed): boolean {
  if (width % 4 !== 1 || height % 4 !== 1 || Math.min(width, height) <= 5) return false;
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1 + y % 2; x < width - 1; x += 2) {
      if ((x % 4 === 2 || y % 4 === 2) && classes[y * width + x] === INK) return false;
    }
  }
  return true;
}

const MOST_SEALED = 0.25;

/** Whether many cells have a wall on every side, as where ruled lines were taken for walls. */
export function hasSealedCells({ marked: { width, height, classes } }: Weighed): boolean {
  let sealed = 0;
  for (let y = 1; y < height; y += 2) {
    for (let at = y * width + 1; at < (y + 1) * width; at += 2) {
      if (classes[at] === INK || classes[at - 1] !== INK || classes[at + 1] !== INK) continue;
      if (classes[at - width] === INK && classes[at + width] === INK) sealed++;
    }
  }
  return sealed > MOST_SEALED * (width >> 1) * (height >> 1);
}

/** Whether a picture was cut into tiles that are not its own. */
export function missesTiles(canvas: Canvas, weighed: Weighed): boolean {
  const { marked: { kind, tiling, hasTrail }, isNarrow, hasEnds } = weighed;
  const corridor = corridorOf(tiling);
  if (kind === "lines") {
    if (hasIdleLines(weighed)) return true;
    if (
      !canvas.isCrisp &&
      ((hasEnds || hasTrail) && hasSealedCells(weighed) || missesWalls(canvas, weighed))
    ) {
      return true;
    }
    return corridor > 1 && isUnlike(canvas, weighed);
  }
  if (corridor === 1) return false;
  // The edges of a route and of thin walls together fit a finer grid than either.
  const mayBeFiner = !canvas.isCrisp && hasTrail && !isNarrow && corridor < LEAST_ICON;
  if (mayBeFiner && !weighed.marked.isFramed) return true;
  return missesWalls(canvas, weighed) || isUnlike(canvas, weighed);
}

/** The shares of a picture's edges that lie on a grid, if it may be drawn on one and if it must. */
export const [LIKELY_GRID, SURE_GRID] = [0.8, 0.9];

/** A map has this share of its pixels in two colours. With fewer, one of them may be a route. */
const LEAST_IN_MAINS = 0.95;

/** Walls that begin or end at a larger share of the pixels are too fine to survive smoothing. */
const MOST_BUSY = 0.3;

/** Whether a picture that was read at a tile a pixel has larger tiles, which were not made out. */
export function missesGrid(canvas: Canvas, weighed: Weighed, gridFit: number): boolean {
  const { marked, meanings, hasEnds, gaps } = weighed;
  const isMuddled = !canvas.isCrisp && !weighed.isNarrow &&
    edgesOf({ ...marked, bins: marked.classes }).busy > MOST_BUSY;
  if (isMuddled || gridFit < LIKELY_GRID) return isMuddled;
  if (!canvas.isCrisp) return gridFit >= SURE_GRID || marked.hasTrail || !hasEnds && gaps !== 2;
  // A program may write a map of even rooms at a pixel a tile, but its rooms are joined.
  const floor = marked.classes.map((id) => +(meanings[id] !== BLOCKED));
  const parts = takePieces(marked, floor);
  const all = tilesIn(parts);
  const inMains = (marked.counts[PAPER] + marked.counts[INK]) / floor.length;
  return inMains < LEAST_IN_MAINS || parts.every(({ size }) => size < all / 2);
}
