import { SPACE } from "../../bytes.ts";
import { type Place, Reporter, WHOLE_FILE } from "../../diagnostic.ts";
import { addEnd } from "../../ends.ts";
import type { Position } from "../../geometry.ts";
import { BLOCKED, GOAL, OPEN, START, UNKNOWN } from "../../lettered/alphabet.ts";
import { MAX_SPAN } from "../../limits.ts";
import type { Lines } from "../../text.ts";
import { count } from "../../wording.ts";
import type { MazeSource } from "../codec.ts";
import { reportSurplusEnds } from "../end_reports.ts";
import { levelOf, shapeless } from "../level.ts";
import type { Maze, MazeLevel } from "../maze.ts";
import { type Block, type Entry, type Layout, shortText, splitBlocks } from "./blocks.ts";
import { keyFor, type Terrain } from "./legend.ts";
import { type Row, symbolCounts, widest } from "./rows.ts";
import { type Shape, shapeOf } from "./shape.ts";

/** A file cut into symbols. */
export interface Sheet {
  readonly terrain: Terrain;
  readonly entries: readonly Entry[];
  /** Whether it is one maze, whatever lies between its rows. */
  readonly isOneMaze?: boolean;
  /** What was inferred in cutting it. */
  readonly notes?: readonly string[];
}

export function rowsOf({ entries }: Pick<Sheet, "entries">): Row[] {
  return entries.filter(({ kind }) => kind === "row").map(({ row }) => row);
}

/** A line of a program, which may well have a maze among its other lines. */
const STATEMENT = /\w\(.*\)|\w\]? = |^\s*(#include|import) /;

/** Whether a sheet is mostly rows, and those rows mostly symbols that mazes are drawn with. */
export function looksLikeMaze(sheet: Sheet, lines: Lines): boolean {
  const rows = rowsOf(sheet);
  const prose = sheet.entries.filter(({ kind }) => kind === "prose");
  if (prose.filter(({ row }) => STATEMENT.test(shortText(lines, row.line))).length > 1) {
    return false;
  }
  let [sure, marks, foreign] = [0, 0, 0];
  for (const row of rows) {
    const weight = sheet.terrain.weigh(row);
    [sure, marks, foreign] = [sure + weight.sure, marks + weight.marks, foreign + weight.foreign];
  }
  const isEnough = rows.length > 1 || (rows.length === 1 && new Set(rows[0].symbols).size > 1);
  return isEnough && rows.length > prose.length && foreign <= (sure + marks) / 3 &&
    (sure >= marks / 4 || sure + marks <= 9);
}

/** The refusal of a file with more rows than the limit; else null. Each row costs some memory. */
export function tooManyRows(
  { file, lines }: MazeSource,
  rows: number = lines.count,
): MazeLevel[] | null {
  if (rows <= MAX_SPAN) return null;
  const reporter = new Reporter(file, 1);
  reporter.error("too-large", () => ({
    ...WHOLE_FILE,
    message: `this file is past the limit of ${count(MAX_SPAN, "row")} for a grid or a matrix`,
    mend: "split it, or keep its mazes in the format laberintos or json",
  }));
  return [shapeless(reporter, WHOLE_FILE)];
}

export function readSheet({ file, lines }: MazeSource, sheet: Sheet): MazeLevel[] {
  const { terrain, entries } = sheet;
  const rows = rowsOf(sheet);
  if (widest(rows) === 0) return [];
  const counts = symbolCounts(rows);
  const { meanings, notes } = keyFor(terrain, counts);
  const countOf = (meaning: number): number =>
    counts.reduce((sum, times, id) => meanings[id] === meaning ? sum + times : sum, 0);
  const hasFloorSymbol = counts.some((times, id) => times > 0 && terrain.meanings[id] === OPEN);
  const spaceIsFloor = meanings[SPACE] === OPEN || (meanings[SPACE] === UNKNOWN &&
    (terrain.isMatrix
      ? !hasFloorSymbol && counts[SPACE] > 0
      : hasSpaceFloor(rows, hasFloorSymbol)));
  if (spaceIsFloor) meanings[SPACE] = OPEN;
  const layout: Layout = { lines, meanings, spaceIsFloor, starts: countOf(START) };
  const blocks: Block[] = sheet.isOneMaze
    ? [{ title: null, header: null, rows, skipped: [], hasStart: false }]
    : splitBlocks(entries, layout);
  const { wall, floor } = terrain.symbols.legend;
  const mayBeReversed = terrain.isMatrix && terrain.wall === "1" && !wall && !floor;

  return blocks.map((block, index) => {
    const reporter = new Reporter(file, index + 1);
    const opening = block.header ? lines.place(block.header.line) : block.rows[0].place(0);
    const shape = shapeOf(block, layout, reporter);
    if (!shape) return { ...shapeless(reporter, opening), name: block.title };
    const locate = (tile?: Position): Place => tile ? shape.rows[tile[1]].place(tile[0]) : opening;
    const { starts, ...board } = readTiles(shape, { meanings, terrain, reporter });
    reportSurplusEnds(reporter, locate, { starts, goals: board.goals });
    return levelOf({ ...board, start: starts[0] ?? null }, reporter, {
      name: block.title,
      notes: [...notes, ...sheet.notes ?? [], ...shape.notes, ...skippedNote(block)],
      assumed: { reverseLegend: mayBeReversed ? "wall=0" : undefined },
      locate,
    });
  });
}

/** Spaces are floor where they stand inside a row, or where nothing else could be. */
function hasSpaceFloor(rows: readonly Row[], hasFloorSymbol: boolean): boolean {
  const hasSpaceInside = ({ symbols }: Row): boolean =>
    symbols.indexOf(SPACE, symbols.findIndex((id) => id !== SPACE)) >= 0;
  return !hasFloorSymbol || rows.some(hasSpaceInside);
}

function skippedNote({ skipped }: Block): string[] {
  if (skipped.length === 0) return [];
  const more = skipped.length > 1 ? ` and ${count(skipped.length - 1, "other")} are` : " is";
  return [`line ${skipped[0] + 1}${more} not part of the maze`];
}

function readTiles(
  { rows, width }: Shape,
  { meanings, terrain, reporter }: { meanings: Uint8Array; terrain: Terrain; reporter: Reporter },
): Omit<Maze, "start"> & { starts: Position[] } {
  const tiles = new Uint8Array(width * rows.length);
  const starts: Position[] = [];
  const goals: Position[] = [];
  const reportSymbol = ({ symbols, place }: Row, x: number): void =>
    reporter.error("bad-character", () => ({
      ...place(x),
      message: `cannot tell what ${nameOf(place(x), symbols[x], terrain)} stands for`,
      mend: `replace it, or name it as in --legend "wall=${terrain.wall},floor=${
        terrain.isMatrix ? "0,start=2,goal=3" : ".,start=A,goal=B"
      }"`,
    }));
  rows.forEach((row, y) => {
    const { symbols } = row;
    for (let x = 0; x < symbols.length; x++) {
      const meaning = meanings[symbols[x]];
      if (meaning <= BLOCKED) tiles[y * width + x] = meaning;
      else if (meaning === START) addEnd(starts, x, y);
      else if (meaning === GOAL) addEnd(goals, x, y);
      else if (symbols[x - 1] !== symbols[x]) reportSymbol(row, x);
    }
  });
  return { width, height: rows.length, tiles, starts, goals };
}

function nameOf({ excerpt = "", column }: Place, id: number, { symbols }: Terrain): string {
  if (id === SPACE && symbols.separated) return "an empty value";
  const [first = "", ...rest] = [...excerpt].slice(column! - 1, column! + 20);
  const value = symbols.separated ? first + /^[^\s,;"'\]}]*/.exec(rest.join(""))![0] : first;
  return JSON.stringify(symbols.textOf(id) ?? value);
}
