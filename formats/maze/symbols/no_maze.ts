// Banners, tables and pictures are drawn in the same symbols as mazes. These tests tell them apart.
import { SPACE } from "../../bytes.ts";
import { decodeText } from "../../encoding.ts";
import type { Reading } from "../infer/infer.ts";
import { weightOfShape } from "../infer/likeness.ts";
import type { Census } from "./census.ts";
import { END_MARKS, isBit, SURE_WALL, TRAIL } from "./customs.ts";
import type { Cast } from "./key.ts";
import { isInUsualSymbols } from "./polarity.ts";
import type { FileClues } from "./priors.ts";

type Clues = FileClues & { readonly census: Census };

/** With a larger share of its tiles unexplained, a grid is a table of something else. */
const MOST_STRAYS = 0.2;
/** With more kinds of them that repeat, half that share is too much. */
const MOST_KINDS = 4;
/** The likeness that it takes for a maze in symbols that custom does not vouch for, or only its floor. */
const [PLAINLY_A_MAZE, LIKELY_A_MAZE] = [16, 14];
/** It takes this much less with just a start and a goal on the floor. */
const BORNE_OUT = 3;
/** With less, even 0 and 1 are a pattern or noise. */
const HARDLY_A_MAZE = 4.1;
/** The tiles that it takes to tell either. */
const [LEAST_STRANGE_MAZE, LEAST_PATTERN] = [20, 64];
/** A maze that has words in it has this many walls inside it for each letter. */
const WALLS_TO_A_LETTER = 3;
/** With more of its border blank, a drawing lies open on the page. */
const MOST_BLANK = 0.4;
const SAMPLE_TILES = 2 ** 12;

/** Whether a grid is a maze, sound or damaged, under its best reading. */
export function isMaze(reading: Reading, cast: Cast, clues: Clues): boolean {
  const { census } = clues;
  const isRule = census.grid.height < 3 && cast.walls.length === census.ids.length;
  // In a list of moves, S and E are south and east.
  const isMoves = census.grid.width === 1 && census.countOf("N") + census.countOf("W") > 0;
  if (isRule || isMoves || (cast.unexplained.length > 0 && isDecoration(cast, clues))) return false;
  const hasSureWall = cast.walls.some((id) => census.pointsOf(id) === SURE_WALL);
  if (census.board?.isMirrored) return true;
  return (hasSureWall && cast.share <= 1.5 * MOST_STRAYS) ||
    (!isCrowded(cast, census) && isLikeAMaze(reading, cast, clues));
}

/** Whether the unexplained symbols could be things on the floor: they are few, and spell no word. */
export function areThings(cast: Cast, census: Census): boolean {
  return cast.unexplained.length > 0 && !isCrowded(cast, census) &&
    (isOpenGame(cast, census) || lettersInWords(cast, census) === 0);
}

/** Whether it is a game's board that lacks an end. Whatever is not its wall is then floor. */
export function isOpenGame({ walls, starts, goals }: Cast, { board }: Census): boolean {
  return board !== null && walls.includes(board.wall) && starts.length * goals.length === 0;
}

function isCrowded(cast: Cast, census: Census): boolean {
  const { unexplained, share } = cast;
  if (isOpenGame(cast, census)) return false;
  const kinds = unexplained.filter((id) => census.counts[id] > 1);
  return !(census.hasCosts && kinds.every((id) => census.isCost(id))) &&
    share > (kinds.length > MOST_KINDS ? MOST_STRAYS / 2 : MOST_STRAYS);
}

/** Whether it is words with few walls among them, or strange strokes with no outer wall or end. */
function isDecoration(cast: Cast, { census, statesEnds }: Clues): boolean {
  const { starts, goals, floor, unexplained } = cast;
  const isSketch = floor === SPACE && starts.length + goals.length === 0 && !statesEnds &&
    unexplained.some((id) => census.counts[id] > 1) && census.inBorder(SPACE).share > MOST_BLANK;
  return isSketch || innerWalls(cast, census) < WALLS_TO_A_LETTER * lettersInWords(cast, census);
}

function innerWalls({ walls }: Cast, census: Census): number {
  return walls.reduce((sum, id) => sum + census.counts[id] - census.inBorder(id).tiles, 0);
}

/** How many tiles spell words, near the top of a grid. In a bare frame they may be spaced out. */
function lettersInWords(cast: Cast, census: Census): number {
  const { width, classes } = census.grid;
  const isGround = (id: number): boolean => id === cast.floor || cast.walls.includes(id);
  const sample = classes.slice(0, SAMPLE_TILES)
    .map((id) => id > 0x7f || (id !== SPACE && isGround(id)) ? 0 : id);
  const pattern = innerWalls(cast, census) > 0 ? /[a-z]+/gi : /[a-z]( ?[a-z])+/gi;
  const isWord = (run: string): boolean =>
    new Set(run).size > 2 && /[aeiouy]/i.test(run) && !/(.)\1\1/.test(run);
  let letters = 0;
  for (let at = 0; at < sample.length; at += width) {
    const runs = decodeText(sample.subarray(at, at + width)).match(pattern) ?? [];
    letters += runs.map((run) => run.replaceAll(" ", "")).filter(isWord).join("").length;
  }
  return letters;
}

/** In customary symbols, all but a pattern will do. In any others, the shape has to be plain. */
function isLikeAMaze(
  reading: Reading,
  { walls, starts, goals, floor, unusual, unexplained, share }: Cast,
  { census, ends, isOwnLayout }: Clues,
): boolean {
  const { grid, symbols } = census;
  const likeness = (): number => reading.likeness / weightOfShape(grid);
  const isBits = walls.every((id) => isBit(symbols.textOf(id)));
  const isUsualEnd = (id: number): boolean => END_MARKS.has(symbols.textOf(id));
  const isStrangeFloor = unusual.includes(floor!) && census.pointsOf(floor!) === 0 &&
    !TRAIL.test(symbols.textOf(floor!));
  const isLarge = Math.min(grid.width, grid.height) > 2 &&
    grid.classes.length >= LEAST_STRANGE_MAZE;
  const isEnd = (id: number): boolean => isUsualEnd(id) || (!isBits && share === 0 && isLarge);
  const hasPair = [starts, goals].every(([id]) => census.counts[id] === 1 && isEnd(id));
  // In a sudoku or a table of weights, 1 is one digit among others.
  const isSparseTable = walls.length === 1 && isBits && unexplained.length > 1 &&
    unexplained.every((id) => /\d/.test(symbols.textOf(id))) &&
    2 * census.shareOf(walls[0]) + census.shareOf(floor!) < 1;
  if (isSparseTable) return false;
  const isUsualWall = (id: number): boolean =>
    census.pointsOf(id) > 0 ||
    ((hasPair || symbols.textOf(id) === "O") && isInUsualSymbols(census, id));
  const isCustomary = (isBits || walls.every(isUsualWall)) &&
    (!isStrangeFloor || hasPair) &&
    (share <= MOST_STRAYS / 2 || census.hasCosts || census.board !== null);
  if (!isCustomary) {
    const isBorneOut = starts.length > 0 && goals.length > 0 && share === 0;
    const least = unusual.includes(floor!) ? PLAINLY_A_MAZE : LIKELY_A_MAZE;
    return walls.length > 0 && isLarge &&
      likeness() >= least - (isBorneOut ? BORNE_OUT : 0);
  }
  // With no wall to go by, only the usual ends tell a bare room from any other board.
  if (walls.length === 0 && ![...starts, ...goals].every(isUsualEnd)) return false;
  const hasEnds = starts.length + goals.length > 0 || ends !== undefined;
  return hasEnds || isOwnLayout || !isBits || grid.classes.length < LEAST_PATTERN ||
    likeness() >= HARDLY_A_MAZE;
}
