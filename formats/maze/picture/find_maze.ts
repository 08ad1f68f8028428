// Tries the ways to cut a picture into tiles, the surest first, until the scorer finds a maze in one.
import { BLOCKED } from "../../lettered/alphabet.ts";
import { BadPicture, type Picture } from "../../picture/picture.ts";
import { weightOfShape } from "../infer/likeness.ts";
import { type Canvas, canvasOf } from "./canvas.ts";
import { type NamedColour, wordFor } from "./colour_legend.ts";
import { binDistance, nameOf, toneOf } from "./colours.ts";
import { type Described, described } from "./describe.ts";
import {
  edgesOf,
  latticeTiling,
  squareTiling,
  stretchedTiling,
  wholeScale,
} from "./exact_tilings.ts";
import { framingsOf } from "./framings.ts";
import { freeForm } from "./free_form.ts";
import { paletteOf, usedBins } from "./palette.ts";
import { bandEdges, isSquare, lineEdges, type Ruling, rulingsOf, tileEdges } from "./rulings.ts";
import { type Blocks, plainBlocks, sampledBlocks } from "./sample_blocks.ts";
import { sampledLines } from "./sample_lines.ts";
import { evenTiling, INK, PAPER, type Tiled, type Tiling } from "./tiling.ts";
import { type Proposal, weigh, type Weighed } from "./weigh.ts";

/** Proposals that are weighed against each other. */
interface Round {
  readonly proposals: Iterable<Proposal>;
  /** Whether they count only as a maze whose corridors are one tile wide. */
  readonly mustBeNarrow?: boolean;
  /** Whether their tiles are so sure that they may be an open map, if nothing better is found. */
  readonly mayBeOpen?: boolean;
}

/** Points for thin lines, which leave no doubt about which colour is wall. */
const THIN_LINES = 3;
/** A line is thinner than this share of the pitch, and a ruled one thinner still. */
const [THICKEST_LINE, THICKEST_RULE] = [0.42, 0.25];
/** A ruling must fit this well to be more than chance, and nearly so to rule out finer ones. */
const [GOOD_FIT, FAIR_FIT] = [0.75, 0.68];
/** A picture with more colours than a map has is a maze only if most of it is in two of them. */
const [MOST_MAP_COLOURS, LEAST_IN_MAINS] = [10, 0.7];
const MOST_MUDDY = 0.02;
/** Smaller tiles than this may be only the common measure of a line and a corridor. */
const LEAST_SURE_SCALE = 4;
/** A large maze at a pixel a tile changes colour at more of its pixels than this. */
const LEAST_BUSY = 0.2;
const SMALL_PIXELS = 2 ** 16;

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
  if (share > THICKEST_RULE && Math.min(x.thickness, y.thickness) > 1) {
    yield* asBlocks(sampledBlocks(canvas, cut(bandEdges), 0.2));
  }
  if (share < 1.4 * THICKEST_RULE) {
    yield* asBlocks(sampledBlocks(canvas, cut(tileEdges), 0.15 + share / 2));
  }
}

function* roundsOf(canvas: Canvas): Generator<Round> {
  const edges = edgesOf(canvas);
  const lattice = latticeTiling(edges);
  if (lattice) yield { proposals: asLines(sampledLines(canvas, lattice, true)) };
  const scale = wholeScale(edges);
  const whole = evenTiling(canvas, { width: canvas.width / scale, height: canvas.height / scale });
  const inMargin = squareTiling(edges) ?? stretchedTiling(edges);
  const on = (tiling: Tiling): Iterable<Proposal> => asBlocks(plainBlocks(canvas, tiling));
  if (inMargin) yield { proposals: on(inMargin), mustBeNarrow: true };
  if (scale > 1 || edges.busy >= LEAST_BUSY || canvas.bins.length <= SMALL_PIXELS) {
    yield { proposals: on(whole), mustBeNarrow: true };
  }
  // A finer grid than the true one fits as well, but makes every corridor wide.
  const coarser: number[] = [];
  for (const ruling of rulingsOf(canvas)) {
    const fit = Math.min(...ruling.map(({ fit }) => fit));
    const isPart = (pitch: number): boolean =>
      Math.abs((pitch / ruling[0].pitch + 0.5) % 1 - 0.5) < 0.05;
    const isSure = scale < LEAST_SURE_SCALE && !coarser.some(isPart) && isSquare(ruling) &&
      fit >= GOOD_FIT &&
      ruling[0].pitch >= 2 * LEAST_SURE_SCALE;
    yield { proposals: onRuling(canvas, ruling), mustBeNarrow: !isSure, mayBeOpen: isSure };
    if (isSquare(ruling) && fit >= FAIR_FIT) coarser.push(ruling[0].pitch);
  }
  const exact = scale > 1 ? whole : inMargin;
  if (exact) yield { proposals: on(exact), mayBeOpen: true };
}

/** The lead that makes one reading clearly better than another, as in the scorer. */
const CLEAR_LEAD = 2;
/** Nothing can beat a reading with this score by much, so the rest of its round is spared. */
const SURE_SCORE = 26;
/** The likeness that lines need, and that a map with no outer wall does. */
const [LEAST_LINES, LEAST_LIGHT_LINES, LEAST_OPEN] = [11, 18, 7];

const wallsOf = ({ marked, meanings }: Weighed): number[] =>
  [...marked.colours.keys()].filter((id) => marked.counts[id] > 0 && meanings[id] === BLOCKED);

function wallShare(weighed: Weighed): number {
  const { counts, classes } = weighed.marked;
  return wallsOf(weighed).reduce((sum, id) => sum + counts[id], 0) / classes.length;
}

function isGood(weighed: Weighed, { mustBeNarrow }: Round): boolean {
  const { marked, likeness, isMaze, isNarrow, hasEnds, gaps } = weighed;
  if (marked.kind === "lines") {
    // Light lines with no outer wall may be thin corridors instead.
    const isDoubtful = gaps > 2 && toneOf(marked.colours[INK]) > toneOf(marked.colours[PAPER]);
    return likeness >= (isDoubtful ? LEAST_LIGHT_LINES : LEAST_LINES) * weightOfShape(marked);
  }
  const inMains = (marked.counts[PAPER] + marked.counts[INK]) / marked.classes.length;
  if (marked.colours.length > MOST_MAP_COLOURS && inMains < LEAST_IN_MAINS) return false;
  if (!isMaze || wallShare(weighed) === 0) return false;
  // Thin lines are narrow too, but taking them for corridors leaves nearly everything wall.
  return !mustBeNarrow || isNarrow && (hasEnds || wallShare(weighed) < 0.72);
}

/** Throws if another colour of wall is about as likely as that of the best reading. */
function requireClear([best, ...rest]: readonly Weighed[]): void {
  const wallBins = (weighed: Weighed): number[] =>
    wallsOf(weighed).map((id) => weighed.marked.colours[id]);
  const covers = (a: Weighed, b: Weighed): boolean =>
    wallBins(b).every((bin) => wallBins(a).some((other) => binDistance(bin, other) < 60));
  const rival = rest.find((other) =>
    other.score > best.score - CLEAR_LEAD && !(covers(best, other) && covers(other, best))
  );
  if (!rival) return;
  const flagFor = (weighed: Weighed): string => {
    const { colours, counts } = weighed.marked;
    const words = (ids: number[]): string =>
      ids.map((id) => wordFor(colours[id], colours.filter((_, other) => counts[other] > 0))).join(
        " ",
      );
    const floors = [PAPER, INK].filter((id) => weighed.meanings[id] !== BLOCKED);
    const others = covers(rival, best) || covers(best, rival) ? `,floor=${words(floors)}` : "";
    return `--legend "wall=${words(wallsOf(weighed))}${floors.length > 0 ? others : ""}"`;
  };
  throw new BadPicture(
    "the walls of this picture could be of either of two colours",
    `pass ${flagFor(best)} or ${flagFor(rival)}`,
    "ambiguous-legend",
  );
}

/** How to find a picture's maze. */
export interface FindOptions {
  readonly legend: readonly NamedColour[];
  /** The format, for the message that says how to insist. */
  readonly format: string;
  /** Whether to read even what looks like no maze. */
  readonly insists: boolean;
}

function requireTwoColours({ counts }: Canvas): void {
  if (paletteOf(usedBins(counts), counts, 20).swatches.length > 1) return;
  throw new BadPicture("this picture is all of one colour", "draw the walls in another colour");
}

/** The maze in a picture. Throws {@linkcode BadPicture} if it has none, or two that are as likely. */
export function findMaze(picture: Picture, options: FindOptions): Described {
  const canvas = canvasOf(picture);
  return described(canvas, bestReading(canvas, options), options.legend);
}

function bestReading(canvas: Canvas, { legend, format, insists }: FindOptions): Weighed {
  requireTwoColours(canvas);
  let spare: Weighed | undefined;
  for (const round of roundsOf(canvas)) {
    const found: Weighed[] = [];
    let plain: Proposal | undefined;
    for (const proposal of round.proposals) {
      found.push(...weigh(canvas, proposal, legend));
      if (proposal.isOutermost && !proposal.tiled.unclear) plain ??= proposal;
      const mayStop = proposal.points === THIN_LINES ||
        proposal.tiled.classes.length > SMALL_PIXELS;
      if (mayStop && found.some(({ score }) => score >= SURE_SCORE)) break;
    }
    found.sort((a, b) => b.score - a.score);
    const good = found.filter((weighed) => isGood(weighed, round));
    if (good.length > 0 && (good[0] === found[0] || !round.mustBeNarrow)) {
      requireClear(good);
      return good[0];
    }
    if (plain && round.mayBeOpen) spare ??= openMap(canvas, plain, legend);
  }
  if (spare) return spare;
  const pixels = freeForm(canvas, insists);
  const found = pixels && weigh(canvas, pixels, legend)[0];
  if (found && (insists || isOpenMap(found))) return found;
  if (legend.length > 0) throw missingColour(canvas);
  throw new BadPicture(
    "this picture does not look like a maze: it has no grid of walls, and no walls that wind",
    `crop it to the maze, or pass --from ${format} to read each pixel as a tile`,
  );
}

function isOpenMap(weighed: Weighed): boolean {
  return weighed.likeness >= LEAST_OPEN * weightOfShape(weighed.marked) - 1.5;
}

/** A map with a few obstacles has too little shape to go by, so custom settles it: dark is wall. */
function openMap(
  canvas: Canvas,
  proposal: Proposal,
  legend: readonly NamedColour[],
): Weighed | undefined {
  const { colours } = proposal.tiled;
  const [paper, ink] = colours.map(toneOf);
  if (colours.length > MOST_MAP_COLOURS) return undefined;
  const [found] = weigh(canvas, { ...proposal, likelyWall: ink < paper ? INK : PAPER }, legend);
  return found && wallShare(found) > 0 && (legend.length > 0 || isOpenMap(found))
    ? found
    : undefined;
}

function missingColour({ counts }: Canvas): BadPicture {
  const { swatches } = paletteOf(usedBins(counts), counts, 60);
  const names = new Set(swatches.slice(0, 8).map(({ bin }) => nameOf(bin)));
  return new BadPicture(
    "the legend names a colour that this picture does not have",
    `its colours are ${[...names].join(", ")}`,
  );
}
