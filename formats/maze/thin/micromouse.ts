import { commonest } from "../../commonest.ts";
import { type Place, Reporter } from "../../diagnostic.ts";
import { addEnd } from "../../ends.ts";
import { indexAt, type Position, type Size } from "../../geometry.ts";
import type { Lines } from "../../text.ts";
import type { MazeSource, ReadMazeOptions } from "../codec.ts";
import { reportSurplusEnds } from "../end_reports.ts";
import { checkSize, levelOf, reportRowLength, shapeless } from "../level.ts";
import { FLOOR, hasEnds, type Maze, type MazeLevel, twoGaps, WALL } from "../maze.ts";
import { settleEnds } from "../symbols/ends.ts";
import { CONTEST_ASSUMPTIONS, contestEnds, mayBeContest } from "./contest_ends.ts";
import { bareLattice } from "./lattice.ts";
import {
  GOALS,
  isPostLine,
  pitchOf,
  ROUTE,
  splitDrawings,
  STARTS,
  type TextDrawing,
} from "./micromouse_layout.ts";
import { isPlainlyOwn, looksLikeMicromouse } from "./micromouse_sniff.ts";

export { write } from "./micromouse_write.ts";

/** A drawing, measured. Its width and height are in tiles. */
interface Sheet extends Size {
  readonly texts: readonly string[];
  readonly indent: number;
  readonly pitch: number;
  /** The place of a character, counted from 0 in a row. */
  place(column: number, y: number): Place;
}

/** For each kind of tile: its name, and the characters that make it a wall. A dot is unknown. */
const POST = { name: "a post, + or o", walls: "+o-|.=" };
const ACROSS = { name: "a wall, ---, or spaces", walls: "-=." };
const UPRIGHT = { name: "a wall, |, or a space", walls: "|." };
const CELL = { name: "S, G or spaces in a cell", walls: "" };
/** By the evenness of y, then of x. */
const KINDS = [[POST, ACROSS], [UPRIGHT, CELL]];
const NO_CONTEST = "no letter marks it, and the maze is unlike those of a micromouse contest " +
  "(--from micromouse gives it their ends)";

/** Nobody edits a longer drawing by hand. */
const MOST_EDITED_LINES = 200;

/** A drawing whose lines were edited out of step is left to the format grid, which takes it as drawn. */
export function recognises(source: MazeSource): boolean {
  const { lines } = source;
  if (!looksLikeMicromouse(source)) return false;
  if (lines.count > MOST_EDITED_LINES) return true;
  return splitDrawings(lines).every((drawing) => {
    const texts = drawing.rows.map((line) => lines.text(line));
    if (isPlainlyOwn(texts)) return true;
    const reporter = new Reporter(source.file);
    const sheet = measure(lines, drawing, reporter);
    if (sheet) readTiles(sheet, reporter);
    return reporter.diagnostics().length === 0;
  });
}

export function read({ file, lines }: MazeSource, { from }: ReadMazeOptions): MazeLevel[] {
  return splitDrawings(lines).map((drawing, index) => {
    const reporter = new Reporter(file, index + 1);
    const name = drawing.title;
    const opening = lines.place(drawing.rows[0]);
    const sheet = measure(lines, drawing, reporter);
    if (!sheet) return { ...shapeless(reporter, opening), name };
    const locate = (tile?: Position): Place =>
      tile ? sheet.place(sheet.indent + (tile[0] * sheet.pitch >> 1), tile[1]) : opening;
    const { starts, ...marked } = readTiles(sheet, reporter);
    reportSurplusEnds(reporter, locate, { starts, goals: marked.goals });
    const maze = { ...marked, start: starts.at(0) ?? null };
    if (!from && isCutShort(maze)) reportNoBottom(sheet, reporter);
    if (hasEnds(maze)) return levelOf(maze, reporter, { name, locate });
    // Only the archives of contests draw their posts as o.
    const isContest = mayBeContest(maze) ||
      ((from !== undefined || sheet.texts[0].includes("o")) && !twoGaps(maze));
    if (!isContest) {
      const { maze, assumed } = settleEnds({ ...marked, starts, spare: [] });
      return levelOf(maze, reporter, { name, locate, assumed, whyNoEnds: NO_CONTEST });
    }
    const usual = contestEnds(maze);
    const hasGoals = maze.goals.length > 0;
    const ends = { start: maze.start ?? usual.start, goals: hasGoals ? maze.goals : usual.goals };
    const assumed = {
      start: maze.start ? undefined : CONTEST_ASSUMPTIONS.start,
      goals: hasGoals ? undefined : CONTEST_ASSUMPTIONS.goals,
    };
    return levelOf({ ...maze, ...ends }, reporter, { name, locate, assumed });
  });
}

/** Measures a drawing, or reports why it has no shape. */
function measure(lines: Lines, { rows }: TextDrawing, reporter: Reporter): Sheet | null {
  const texts = rows.map((line) => lines.text(line).replaceAll("\u00a0", " "));
  const place = (column: number, y: number): Place => lines.place(rows[y], column + 1);
  const misplaced = texts.findIndex((text, y) => isPostLine(text) !== (y % 2 === 0));
  if (misplaced >= 0) {
    reporter.error("row-count", () => ({
      ...place(0, misplaced),
      message: `expected a line of ${misplaced % 2 === 0 ? "posts" : "cells"} here`,
      mend: "lines of posts and lines of cells take turns: add the one that is missing",
    }));
    return null;
  }
  if (texts.length < 3 || texts.length % 2 === 0) {
    reportNoBottom({ texts, place }, reporter);
    return null;
  }
  const posts = texts.filter((_, y) => y % 2 === 0);
  const indent = commonest(posts.map((text) => text.search(/\S/)));
  const pitch = Math.max(2, pitchOf(posts.slice(0, 5)));
  const usualLength = commonest(posts.map(({ length }) => length));
  const columns = Math.max(1, Math.round((usualLength - indent - 1) / pitch));
  const expected = indent + columns * pitch + 1;
  texts.forEach(({ length }, y) => {
    // A line of cells ends early where the maze is open to the east.
    if (length === expected || (y % 2 === 1 && length < expected)) return;
    const row = { expected, found: length, unit: "character" };
    reportRowLength(reporter, { ...row, place: (column) => place(column, y) });
  });
  const size = { width: 2 * columns + 1, height: texts.length };
  const isSound = reporter.diagnostics().length === 0 && checkSize(size, reporter, place(0, 0));
  return isSound ? { ...size, texts, indent, pitch, place } : null;
}

function readTiles(sheet: Sheet, reporter: Reporter): Omit<Maze, "start"> & { starts: Position[] } {
  const { width, height, texts, indent, pitch } = sheet;
  const tiles = bareLattice(sheet);
  const starts: Position[] = [];
  const goals: Position[] = [];
  texts.forEach((text, y) => {
    for (let column = 0; column < text.length; column++) {
      const character = text[column];
      if (character === " " || (column < indent && character === "\t")) continue;
      const offset = column - indent;
      const x = offset < 0 ? 0 : 2 * Math.floor(offset / pitch) + (offset % pitch === 0 ? 0 : 1);
      const kind = KINDS[y % 2][x % 2];
      const isOpen = offset >= 0 && tiles[y * width + x] === FLOOR &&
        !(kind === ACROSS && ACROSS.walls.includes(text[column + 1]));
      if (offset >= 0 && kind.walls.includes(character)) tiles[y * width + x] = WALL;
      else if (isOpen && STARTS.includes(character)) addEnd(starts, x, y);
      else if (isOpen && GOALS.includes(character)) addEnd(goals, x, y);
      else if (!isOpen || !ROUTE.includes(character)) {
        reporter.error("bad-character", () => ({
          ...sheet.place(column, y),
          message: `expected ${offset < 0 ? "a space" : kind.name}, but found ` +
            JSON.stringify(character),
          mend: `keep the walls in line with the posts, which are ${pitch} characters apart`,
        }));
      }
    }
  });
  const isFloor = (end: Position): boolean => tiles[indexAt(sheet, end)] === FLOOR;
  return { width, height, tiles, starts: starts.filter(isFloor), goals: goals.filter(isFloor) };
}

/** Three closed sides and a fourth full of gaps are what is left when the last lines are lost. */
function isCutShort({ width, height, tiles }: Maze): boolean {
  const gapsIn = (row: Uint8Array): number => row.filter((tile) => tile === FLOOR).length;
  for (let y = 0; y < height; y++) {
    if (tiles[y * width] === FLOOR || tiles[(y + 1) * width - 1] === FLOOR) return false;
  }
  return gapsIn(tiles.subarray(0, width)) === 0 && gapsIn(tiles.subarray(-width)) > 2;
}

function reportNoBottom(
  { texts, place }: Pick<Sheet, "texts" | "place">,
  reporter: Reporter,
): void {
  reporter.error("row-count", () => ({
    ...place(0, texts.length - 1),
    message: "the maze ends here without its bottom wall",
    mend: "add the missing lines; if the bottom is meant to be open, pass --from micromouse",
  }));
}
