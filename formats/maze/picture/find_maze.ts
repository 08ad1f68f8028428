// Tries the ways to cut a picture into tiles until the scorer finds a maze in one.
import { BLOCKED } from "../../lettered/alphabet.ts";
import { BadPicture, type Picture } from "../../picture/picture.ts";
import { weightOfShape } from "../infer/likeness.ts";
import { type Canvas, canvasOf } from "./canvas.ts";
import { type NamedColour, wordFor } from "./colour_legend.ts";
import { binDistance, nameOf, toneOf } from "./colours.ts";
import { type Described, described } from "./describe.ts";
import { freeForm } from "./free_form.ts";
import { LIKELY_GRID, mayBeBlockedByPaint, missesGrid, missesTiles } from "./misreadings.ts";
import { paletteOf, usedBins } from "./palette.ts";
import { type Round, roundsOf, SMALL_PIXELS, THIN_LINES } from "./rounds.ts";
import { INK, PAPER } from "./tiling.ts";
import { type Proposal, weigh, type Weighed } from "./weigh.ts";

/** A picture with more colours than a map has is a maze only if most of it is in two of them. */
const [MOST_MAP_COLOURS, LEAST_IN_MAINS] = [10, 0.7];
/** Any shape fits a grid of fewer tiles than this. */
const LEAST_MAP_SIDE = 4;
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
  return !mustBeNarrow ||
    isNarrow && (hasEnds && wallsOf(weighed).length === 1 || wallShare(weighed) < 0.72);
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
  const weighed = bestReading(canvas, options);
  const found = described(canvas, weighed, options.legend);
  if (options.insists || !mayBeBlockedByPaint(canvas, weighed, found.maze)) return found;
  throw new BadPicture(
    "this picture is too small and blurred to tell its walls from what is painted on it",
    `save it at a larger size, or pass --from ${options.format} to read it as it is`,
  );
}

function bestReading(canvas: Canvas, { legend, format, insists }: FindOptions): Weighed {
  requireTwoColours(canvas);
  let spare: Weighed | undefined;
  let gridFit = 0;
  const discredited: Weighed[] = [];
  for (const round of roundsOf(canvas)) {
    gridFit = Math.max(gridFit, round.gridFit ?? 0);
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
    // A grid that shares an axis with a discredited one is no better.
    const isAkin = ({ marked: { kind, width, height } }: Weighed): boolean =>
      kind === good[0].marked.kind &&
      (width === good[0].marked.width) !== (height === good[0].marked.height);
    if (good.length > 0 && (discredited.some(isAkin) || missesTiles(canvas, good[0]))) {
      discredited.push(good[0]);
      continue;
    }
    if (good.length > 0 && (good[0] === found[0] || !round.mustBeNarrow)) {
      requireClear(good);
      return good[0];
    }
    if (plain && round.mayBeOpen) spare ??= openMap(canvas, plain, legend);
  }
  // What has walls that were missed is no open map either.
  if (spare && discredited.length === 0) return spare;
  const pixels = freeForm(canvas, insists);
  const found = pixels && weigh(canvas, pixels, legend)[0];
  if (found && (insists || isOpenMap(found) && !missesGrid(canvas, found, gridFit))) return found;
  if (legend.length > 0) throw missingColour(canvas);
  throw new BadPicture(
    "this picture does not look like a maze: " +
      (gridFit >= LIKELY_GRID
        ? "it has a grid, but no clear walls and corridors on it"
        : "it has no grid of walls, and no walls that wind"),
    `crop it to the maze, or pass --from ${format} to read each pixel as a tile`,
    "unknown-format",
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
  const { colours, width, height } = proposal.tiled;
  const [paper, ink] = colours.map(toneOf);
  if (colours.length > MOST_MAP_COLOURS) return undefined;
  if (!canvas.isCrisp && Math.min(width, height) < LEAST_MAP_SIDE) return undefined;
  const [found] = weigh(canvas, { ...proposal, likelyWall: ink < paper ? INK : PAPER }, legend);
  return found && wallShare(found) > 0 &&
      (legend.length > 0 || isOpenMap(found) && !missesTiles(canvas, found))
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
