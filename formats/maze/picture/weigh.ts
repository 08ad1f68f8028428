// Hands a picture's classes to the scorer, with what custom says of colours.
import { borderIndexes } from "../../geometry.ts";
import { BLOCKED, GOAL, OPEN, START } from "../../lettered/alphabet.ts";
import { classCounts, type ClassGrid } from "../infer/evidence.ts";
import { inferLegend, type Prior, type Priors, type Reading } from "../infer/infer.ts";
import type { Canvas } from "./canvas.ts";
import { binsMeant, type NamedColour } from "./colour_legend.ts";
import { isPaint, isVivid, toneOf } from "./colours.ts";
import { boxRound } from "./main_part.ts";
import { type Marks, marksIn, type Spots, usualEnds } from "./marks.ts";
import { LEAST_ICON, middleBins } from "./sample_blocks.ts";
import { corridorOf, INK, PAPER, type Tiled } from "./tiling.ts";

/** One way to cut a picture into tiles. */
export interface Proposal {
  readonly tiled: Tiled;
  /** Points for or against that way. */
  readonly points?: number;
  /** The class of the margin that was cut off it, if any. */
  readonly margin?: number;
  /** Whether it is all of the picture that could be floor. */
  readonly isOutermost?: boolean;
  /** The class that is wall, unless the shape says otherwise in strong terms. */
  readonly likelyWall?: number;
  /** The main colour that is wall, whatever the shape says. */
  readonly sureWall?: number;
}

/** Tiles with their ends as classes. */
export interface Marked extends Tiled {
  /** How many tiles each class has. */
  readonly counts: Uint32Array;
  /** The meanings that are settled before the shape is weighed, by class. */
  readonly given: Map<number, number>;
  /** All spots, whether they are ends or not. */
  readonly spots: readonly Spots[];
  /** Whether there is a route or a spot that is no end. */
  readonly hasPaint: boolean;
  /** Whether there is a route, or a patch of colour that is too long for a spot. */
  readonly hasTrail: boolean;
}

/** A proposal with a meaning for each class. */
export interface Weighed extends Reading {
  readonly marked: Marked;
  /** Whether the scorer takes it for a maze. */
  readonly isMaze: boolean;
  /** Whether its corridors are one tile wide. */
  readonly isNarrow: boolean;
  readonly hasEnds: boolean;
  /** How many gaps its outer wall has. */
  readonly gaps: number;
}

export function hasDarkWalls({ marked: { colours }, meanings }: Weighed): boolean {
  return meanings[toneOf(colours[INK]) < toneOf(colours[PAPER]) ? INK : PAPER] === BLOCKED;
}

/** The lead that makes one reading clearly better than another, as in the scorer. */
export const CLEAR_LEAD = 2;

/** In the scorer's points. */
const DARKER_IS_WALL = 1.5;
const [LIKELY_WALL, UNDER_PAINT] = [8, -12];
const PALE = 220;
const TWO_DOORS = 4;
const NARROW = 3;
/** The two main colours are the ones that meet, so just one of them is nearly always wall. */
const [SECOND_WALL, BOTH_MAINS, NEITHER_MAIN] = [-4, -10, -5];
/** Where a margin is as good as floor, it is better left out. */
const OPEN_BORDER = -1;
/** Inside a true margin is a wall with two gaps at most. Inside an outer wall is a ragged ring. */
const WALLED_IN = 4;

/** The ends of the legend, where a spot has their colour, and else those of custom. */
function chosenEnds(marks: Marks, legend: readonly NamedColour[]): Map<Spots, number> {
  const meant = (meaning: number): Spots[] =>
    legend.filter((named) => named.meaning === meaning)
      .flatMap((named) => binsMeant(named, marks.spots.map(({ bin }) => bin)))
      .map((at) => marks.spots[at]);
  const [starts, goals] = [meant(START), meant(GOAL)];
  const taken = [...starts, ...goals, ...meant(OPEN), ...meant(BLOCKED)];
  const free = marks.spots.filter((spots) => !taken.includes(spots));
  const isNamed = (end: number): boolean => legend.some(({ meaning }) => meaning === end);
  const bold = free.filter(({ areBold }) => areBold);
  if (!isNamed(START) && !isNamed(GOAL)) {
    const [start, goal] = usualEnds({ ...marks, spots: free }) ?? [];
    return new Map(start ? [[start, START], [goal!, GOAL]] : []);
  }
  if (bold.length === 1 && !isNamed(START)) starts.push(bold[0]);
  if (bold.length === 1 && !isNamed(GOAL)) goals.push(bold[0]);
  return new Map([
    ...starts.map((spots): [Spots, number] => [spots, START]),
    ...goals.map((spots): [Spots, number] => [spots, GOAL]),
  ]);
}

/** Gives each colour of end a class of its own. Null if a colour of the legend is absent. */
function withMeanings(tiled: Tiled, marks: Marks, legend: readonly NamedColour[]): Marked | null {
  const ends = chosenEnds(marks, legend);
  const classes = ends.size > 0 ? tiled.classes.slice() : tiled.classes;
  const colours = [...tiled.colours];
  const given = new Map<number, number>();
  for (const [{ bin, tiles }, meaning] of ends) {
    for (const tile of tiles) classes[tile] = colours.length;
    given.set(colours.push(bin) - 1, meaning);
  }
  const counts = classCounts(classes);
  const grounds = [...tiled.colours.keys()].filter((id) => counts[id] > 0);
  for (const named of legend) {
    const isSpot = binsMeant(named, marks.spots.map(({ bin }) => bin)).length > 0;
    if (isSpot && (named.meaning === START || named.meaning === GOAL)) continue;
    const meant = binsMeant(named, grounds.map((id) => colours[id]));
    if (meant.length === 0 && !isSpot) return null;
    for (const at of meant) given.set(grounds[at], named.meaning);
  }
  const hasPaint = marks.hasTrail || marks.spots.length > ends.size;
  return {
    ...tiled,
    classes,
    colours,
    counts,
    given,
    hasPaint,
    hasTrail: marks.hasTrail,
    spots: marks.spots,
  };
}

/** The main colour that spots or a route are drawn on, if they leave it showing and spare the other. */
function underPaint(canvas: Canvas, { kind, classes, colours, tiling }: Tiled): number | undefined {
  if (kind !== "blocks" || corridorOf(tiling) < LEAST_ICON) return undefined;
  const middles = middleBins(canvas, tiling);
  const [onPaper, onInk] = [PAPER, INK].map((main) =>
    classes.filter((id, at) => id === main && isPaint(middles[at], colours[PAPER], colours[INK]))
      .length
  );
  return onPaper + onInk < 2 || onPaper * onInk > 0 ? undefined : onInk > 0 ? INK : PAPER;
}

function priorsOf(
  { colours, counts, classes, given }: Marked,
  { likelyWall, likelyFloor }: { likelyWall?: number; likelyFloor?: number },
): Priors {
  const [paper, ink] = [PAPER, INK].map((id) => toneOf(colours[id] ?? 0));
  const wallPoints = (id: number): number => {
    if (id === likelyFloor) return UNDER_PAINT;
    if (likelyWall !== undefined) return id === likelyWall ? LIKELY_WALL : -LIKELY_WALL / 2;
    const darkness = (paper + ink - 2 * toneOf(colours[id])) / Math.max(20, Math.abs(paper - ink));
    // A light and vivid colour most often shows where a solver has been.
    const weight = darkness < 0 && isVivid(colours[id]) ? 1.5 : 1;
    return weight * DARKER_IS_WALL * Math.max(-1, Math.min(1, darkness));
  };
  const of = (id: number): Prior => {
    if (given.has(id)) return { given: given.get(id) };
    // White tiles among dark walls are floor that a solver has not reached.
    const isCommon = counts[id] > classes.length / 16 && toneOf(colours[id]) < PALE;
    return {
      wall: wallPoints(id) + (id > INK ? NEITHER_MAIN : 0),
      secondWall: id <= INK
        ? BOTH_MAINS
        : isCommon && likelyWall === undefined
        ? SECOND_WALL
        : undefined,
      isNeverEnd: true,
    };
  };
  return { of };
}

const LEAST_WALLED = 0.6;

/** An open border has gaps without number. */
function gapsIn(marked: Marked, meanings: Uint8Array): number {
  const border = borderIndexes(marked);
  const isWall = (at: number): boolean => meanings[marked.classes[border.at(at)!]] === BLOCKED;
  if (border.filter((_, at) => isWall(at)).length < LEAST_WALLED * border.length) return Infinity;
  return border.reduce((gaps, _, at) => gaps + Number(isWall(at - 1) && !isWall(at)), 0);
}

/** What lies inside a margin is a maze only with this share of floor. */
const LEAST_FLOOR = 0.2;
const MOST_LIGHT_GAPS = 12;
const WINDOW = 128;
/** Narrow floor has at most this share of its tiles in squares of four. */
const MOST_WIDE = 0.12;

/** Whether the corridors are one tile wide, about the middle of a grid. */
export function hasNarrowFloor(
  { width, height, classes }: ClassGrid,
  meanings: Uint8Array,
): boolean {
  const floorAt = (at: number): number => Number(meanings[classes[at]] !== BLOCKED);
  const [left, top] = [width, height].map((side) => Math.max(0, side - WINDOW >> 1));
  let [floor, wide] = [0, 0];
  for (let y = top; y < Math.min(height - 1, top + WINDOW); y++) {
    for (let x = left, at = y * width + x; x < Math.min(width - 1, left + WINDOW); x++, at++) {
      if (!floorAt(at)) continue;
      floor++;
      wide += floorAt(at + 1) & floorAt(at + width) & floorAt(at + width + 1);
    }
  }
  return floor > 0 && wide <= MOST_WIDE * floor;
}

/** The best readings of a proposal. It has none if it lacks a colour of the legend. */
export function weigh(
  canvas: Canvas,
  proposal: Proposal,
  legend: readonly NamedColour[],
): Weighed[] {
  const { tiled, points = 0, margin, likelyWall } = proposal;
  const sureWall = tiled.kind === "lines" ? INK : tiled.outline?.wall ?? proposal.sureWall;
  const marked = withMeanings(tiled, marksIn(canvas, tiled, sureWall), legend);
  if (!marked) return [];
  if (sureWall !== undefined) {
    if (marked.given.get(INK - sureWall) === BLOCKED || marked.given.get(sureWall) === OPEN) {
      return [];
    }
    marked.given.set(sureWall, BLOCKED).set(INK - sureWall, OPEN);
  }
  const isPainted = marked.hasTrail || marked.spots.length > 0;
  const likelyFloor = isPainted ? underPaint(canvas, tiled) : undefined;
  const priors = priorsOf(marked, { likelyWall, likelyFloor });
  const { kind, readings } = inferLegend(marked, priors, marked.counts);
  return readings.flatMap((reading) => {
    const { meanings } = reading;
    const hasEnds = meanings.includes(START);
    const coloursOf = (meaning: number): number[] =>
      marked.colours.filter((_, id) => meanings[id] === meaning);
    // A lone obstacle passes for a spot if the walls have neither main colour.
    const ends = legend.length > 0 ? [] : [START, GOAL].flatMap(coloursOf);
    if (coloursOf(BLOCKED).some((bin) => ends.includes(bin))) return [];
    const gaps = tiled.outline?.doors.length ?? gapsIn(marked, meanings);
    // A margin in the colour of the walls is more wall, unless it shuts the maze's two doors.
    const isWallCutOff = margin !== undefined && meanings[margin] === BLOCKED;
    if (isWallCutOff && (gaps !== 2 || hasEnds)) return [];
    // Light corridors with no wall round them look like a light wall that is full of gaps.
    const lighter = toneOf(marked.colours[INK]) > toneOf(marked.colours[PAPER]) ? INK : PAPER;
    const isRagged = gaps > MOST_LIGHT_GAPS && gaps < Infinity && !marked.given.has(lighter);
    if (isRagged && meanings[lighter] === BLOCKED && !isVivid(marked.colours[lighter])) return [];
    const floor = marked.counts.reduce((sum, n, id) => meanings[id] === BLOCKED ? sum : sum + n, 0);
    if (margin !== undefined && !tiled.outline && floor < LEAST_FLOOR * marked.classes.length) {
      return [];
    }
    // A margin that is the only wall leaves both main colours as the floor of an empty room.
    const wall = meanings.indexOf(BLOCKED);
    const room = wall > INK && !marked.given.has(wall) && boxRound(marked, wall);
    if (room && floor === (room.right - room.left) * (room.bottom - room.top)) return [];
    const isNarrow = hasNarrowFloor(marked, meanings);
    const score = reading.score + points + (isNarrow ? NARROW : 0) +
      (gaps === Infinity ? OPEN_BORDER : 0) +
      (margin === undefined
        ? gaps === 2 && !hasEnds ? TWO_DOORS : 0
        : gaps > 2
        ? -WALLED_IN
        : WALLED_IN);
    return { ...reading, score, marked, isMaze: kind !== "no-maze", isNarrow, hasEnds, gaps };
  });
}
