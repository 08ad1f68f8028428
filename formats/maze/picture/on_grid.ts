// Tries the ways to cut a picture into tiles until the scorer finds a maze in one.
import { BLOCKED } from "../../lettered/alphabet.ts";
import { weightOfShape } from "../infer/likeness.ts";
import type { Canvas } from "./canvas.ts";
import type { NamedColour } from "./colour_legend.ts";
import { toneOf } from "./colours.ts";
import { hasSealedCells, missesTiles, mistakesRoute } from "./misreadings.ts";
import { type Round, roundsOf, SMALL_PIXELS, THIN_LINES } from "./rounds.ts";
import { hiddenTiles, isJoined, isSound, SURE_TILES } from "./soundness.ts";
import { INK, merged, PAPER } from "./tiling.ts";
import { hasDarkWalls, type Proposal, weigh, type Weighed } from "./weigh.ts";

/** A picture with more colours than a map has is a maze only if most of it is in two of them. */
const [MOST_MAP_COLOURS, LEAST_IN_MAINS] = [10, 0.7];
/** Any shape fits a grid of fewer tiles than this. */
const LEAST_MAP_SIDE = 4;
/** Nothing can beat a reading with this score by much, so the rest of its round is spared. */
const SURE_SCORE = 26;
/** The likeness that lines need, and that a map with no outer wall does. */
const [LEAST_LINES, LEAST_LIGHT_LINES, LEAST_OPEN] = [11, 18, 7];

/** Spots that cover more tiles than this were drawn for larger ones. */
const MOST_HIDDEN = 50;
/** The most wall, and the least floor inside a light outer wall, as shares of the tiles. */
const [MOST_WALL, LEAST_IN_LIGHT] = [0.72, 0.36];

export const wallsOf = ({ marked, meanings }: Weighed): number[] =>
  [...marked.colours.keys()].filter((id) => marked.counts[id] > 0 && meanings[id] === BLOCKED);

function wallShare(weighed: Weighed): number {
  const { counts, classes } = weighed.marked;
  return wallsOf(weighed).reduce((sum, id) => sum + counts[id], 0) / classes.length;
}

/** Taking thin lines or a few obstacles for the corridors leaves too much wall inside the border. */
export function isMostlyWall(weighed: Weighed): boolean {
  const { width, height } = weighed.marked;
  const innerFloor = (1 - wallShare(weighed)) * width * height / ((width - 2) * (height - 2));
  return wallShare(weighed) >= MOST_WALL || !hasDarkWalls(weighed) && innerFloor < LEAST_IN_LIGHT;
}

const LEAST_PLAIN = 29 * 29;

/** So many clear lines are no chance, however open their border is, and however cut up their floor. */
function isPlainLattice(weighed: Weighed): boolean {
  const { classes, unclear } = weighed.marked;
  return classes.length >= LEAST_PLAIN && unclear === 0 && !hasSealedCells(weighed);
}

function isGood(weighed: Weighed, { mustBeNarrow }: Round): boolean {
  const { marked, likeness, isMaze, isNarrow, hasEnds, gaps } = weighed;
  if (marked.kind === "lines") {
    // Light lines with no outer wall may be thin corridors instead.
    const isDoubtful = gaps > 2 && toneOf(marked.colours[INK]) > toneOf(marked.colours[PAPER]);
    if (!isDoubtful && isPlainLattice(weighed)) return true;
    return likeness >= (isDoubtful ? LEAST_LIGHT_LINES : LEAST_LINES) * weightOfShape(marked);
  }
  const inMains = (marked.counts[PAPER] + marked.counts[INK]) / marked.classes.length;
  if (marked.colours.length > MOST_MAP_COLOURS && inMains < LEAST_IN_MAINS) return false;
  const isBorderless = (): boolean => marked.classes.length >= SURE_TILES && isSound(weighed);
  if (wallShare(weighed) === 0 || !isMaze && !isBorderless()) return false;
  const hasSmallEnds = hasEnds && hiddenTiles(weighed) <= MOST_HIDDEN;
  if (hasSmallEnds && wallsOf(weighed).length === 1 || !isMostlyWall(weighed)) {
    return isNarrow || !mustBeNarrow;
  }
  return !mustBeNarrow && hasDarkWalls(weighed);
}

export function isOpenMap(weighed: Weighed): boolean {
  return weighed.likeness >= LEAST_OPEN * weightOfShape(weighed.marked) - 1.5;
}

/**
 * A map with a few obstacles has too little shape to go by, so custom settles it. Dark is wall,
 * unless that leaves the floor in pieces, and light walls would not.
 */
export function openMap(
  canvas: Canvas,
  proposal: Proposal,
  legend: readonly NamedColour[],
): Weighed | undefined {
  const { colours, width, height, isFramed } = proposal.tiled;
  const [paper, ink] = colours.map(toneOf);
  if (colours.length > MOST_MAP_COLOURS) return undefined;
  if (!canvas.isCrisp && Math.min(width, height) < LEAST_MAP_SIDE) return undefined;
  const darker = ink < paper ? INK : PAPER;
  const [usual] = weigh(canvas, { ...proposal, likelyWall: darker }, legend);
  const isMap = (found?: Weighed): boolean =>
    found !== undefined && wallShare(found) > 0 &&
    (legend.length > 0 ||
      isOpenMap(found) && !missesTiles(canvas, found) &&
        !mistakesRoute(canvas, found));
  const found = isMap(usual) ? usual : undefined;
  // Without marks or a frame, light shapes on a dark ground could be anything.
  const mayBeLight = usual && (usual.hasEnds || usual.marked.hasTrail || isFramed);
  const holds = found && (isJoined(found) || !found.hasEnds && !isFramed);
  if (!mayBeLight || legend.length > 0 || holds) return found;
  const [other] = weigh(canvas, { ...proposal, likelyWall: INK - darker }, legend);
  return isMap(other) && isJoined(other) && !isMostlyWall(other) ? other : found;
}

/** A grid that shares just one axis with a discredited one is no better. */
function areAkin({ marked: a }: Weighed, { marked: b }: Weighed): boolean {
  return a.kind === b.kind && (a.width === b.width) !== (a.height === b.height);
}

/** What the grids of a picture gave. */
export interface OnGrid {
  /** The readings that look like a maze, the best first. */
  readonly readings: readonly Weighed[];
  /** Failing those, a map with a few obstacles. */
  readonly openMap?: Weighed;
  /** The largest share of the picture's edges that lay on a grid. */
  readonly gridFit: number;
  /** Whether the readings' own grid leaves many edges out, as it does if a frame has bent it. */
  readonly isLoose?: boolean;
  /** Whether, for all that, narrow corridors were nearly made out. */
  readonly hasCorridors?: boolean;
}

export function onGrid(
  canvas: Canvas,
  legend: readonly NamedColour[],
  rounds: Iterable<Round> = roundsOf(canvas),
): OnGrid {
  let spare: Weighed | undefined;
  let gridFit = 0;
  const discredited: Weighed[] = [];
  const isDiscredited = (weighed: Weighed): boolean => {
    const isMissed = discredited.some((other) => areAkin(weighed, other)) ||
      missesTiles(canvas, weighed);
    if (isMissed) discredited.push(weighed);
    return isMissed;
  };
  // A frame may shut the doors of the blocks inside it. A maze of a pixel a tile has no frame.
  const isBeyondRivals = ({ score, gaps, hasEnds, marked }: Weighed): boolean =>
    score >= SURE_SCORE &&
    (marked.kind === "lines" || gaps > 0 || hasEnds ||
      2 * marked.classes.length > canvas.bins.length);
  const hasCorridors = (): boolean => discredited.some(({ isNarrow }) => isNarrow);
  for (const round of rounds) {
    gridFit = Math.max(gridFit, round.gridFit ?? 0);
    let found: Weighed[] = [];
    let plain: Proposal | undefined;
    for (const cut of round.proposals) {
      const isExact = canvas.isCrisp && !cut.tiled.isAveraged;
      const proposal = isExact ? cut : { ...cut, tiled: merged(cut.tiled) };
      const readings = weigh(canvas, proposal, legend);
      found.push(...readings.filter((one) => legend.length > 0 || !mistakesRoute(canvas, one)));
      if (proposal.isOutermost && !proposal.tiled.unclear) plain ??= proposal;
      const mayStop = proposal.points === THIN_LINES ||
        proposal.tiled.classes.length > SMALL_PIXELS;
      if (mayStop && found.some(isBeyondRivals)) break;
    }
    // A piece of a maze may have two gaps, but it has lost an end.
    const hasWhole = found.some((one) => one.hasEnds && one.gaps === 0 && isSound(one));
    found = found.filter(({ hasEnds }) => hasEnds || !hasWhole)
      .sort((a, b) => b.score - a.score || +(b.gaps === 2) - +(a.gaps === 2));
    const likely = found.filter((weighed) => isGood(weighed, round));
    // Lines and blocks on one grid are two ways to cut it, and each stands or falls by its best.
    const best = likely.find((one) =>
      one === likely.find(({ marked }) => marked.kind === one.marked.kind) && !isDiscredited(one)
    );
    if (likely.length > 0 && !best) continue;
    // Thin corridors would not run all round the maze, as an outer wall of lines does.
    const isUnrivalled = best?.marked.kind === "lines" && best.gaps === 0;
    const isKept = ({ marked }: Weighed): boolean =>
      best === likely[0] && !isUnrivalled || marked.kind === best!.marked.kind;
    const good = likely.filter(isKept);
    // Where narrow corridors were nearly made out, wide ones are the same in finer tiles.
    const isFiner = !best?.isNarrow && hasCorridors();
    if (best && !isFiner && (best === found.find(isKept) || !round.mustBeNarrow)) {
      return { readings: good, gridFit, isLoose: round.isLoose };
    }
    if (plain && round.mayBeOpen) spare ??= openMap(canvas, plain, legend);
  }
  // What has walls that were missed is no open map either.
  const map = discredited.length === 0 ? spare : undefined;
  return { readings: [], openMap: map, gridFit, hasCorridors: hasCorridors() };
}
