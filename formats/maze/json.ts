import { utf8 } from "../bytes.ts";
import { type Place, Reporter } from "../diagnostic.ts";
import { decodeText } from "../encoding.ts";
import { indexAt, isInside, isPosition, type Position, type Size } from "../geometry.ts";
import { jsonEntries, type JsonEntry, type JsonKind } from "../json_entries.ts";
import { writeLettered } from "../lettered/write.ts";
import { MAX_TILES } from "../limits.ts";
import { count } from "../wording.ts";
import type { MazeSource, NamedMaze, WriteContext } from "./codec.ts";
import { checkSize, levelOf, reportRowLength } from "./level.ts";
import { FLOOR, type Maze, type MazeLevel, WALL } from "./maze.ts";

const FORMAT = "tauler-maze";
const VERSION = 1;
const [FLOOR_BYTE, WALL_BYTE] = utf8(".#");

interface StoredMaze extends Size {
  readonly name?: string | null;
  readonly rows: readonly string[];
  readonly start?: Position | null;
  readonly goals?: readonly Position[];
}

const isSide = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) > 0;
const isListOf = (value: unknown, test: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(test);

/** Each key, what it must be, and the test of that. Other keys are ignored. */
const KEYS: readonly (readonly [string, string, (value: unknown) => boolean])[] = [
  ["format", `"${FORMAT}"`, (value) => value === FORMAT],
  ["version", `${VERSION}`, (value) => value === VERSION],
  ["name", "text or null", (value) => typeof (value ?? "") === "string"],
  ["width", "a whole number from 1", isSide],
  ["height", "a whole number from 1", isSide],
  ["rows", "a list of strings", (value) => isListOf(value, (row) => typeof row === "string")],
  ["start", "[x, y] or null", (value) => isPosition(value ?? [0, 0])],
  ["goals", "a list of [x, y]", (value) => isListOf(value ?? [], isPosition)],
];

const MAZE_JSON: JsonKind = {
  version: VERSION,
  noun: "maze",
  mend: "write one object for each maze, as `tauler maze convert --to json` does",
};

function tilePlace(entry: JsonEntry, [x, y]: Position): Place {
  const { text } = entry;
  let at = text.search(/"rows"\s*:/);
  // The key has two quotation marks, as has each row above the tile's own.
  for (let quote = 0; quote < 2 + 2 * y; quote++) at = text.indexOf('"', at + 1);
  return entry.place(at + 1 + x);
}

export function read({ file, lines }: MazeSource): MazeLevel[] {
  return jsonEntries(lines).map((entry, index) => {
    const reporter = new Reporter(file, index + 1);
    const stored = parse(entry, reporter);
    const maze = stored && checkShape(stored, entry, reporter)
      ? mazeOf(stored, entry, reporter)
      : null;
    return levelOf(maze, reporter, {
      name: stored?.name ?? null,
      locate: (tile) => tile && maze ? tilePlace(entry, tile) : entry.place(),
    });
  });
}

function parse(entry: JsonEntry, reporter: Reporter): StoredMaze | null {
  const fields = entry.open(MAZE_JSON, reporter);
  if (!fields) return null;
  const [key, expected] = KEYS.find(([key, , test]) => !test(fields[key])) ?? [];
  if (!key) return fields as unknown as StoredMaze;
  reporter.error("bad-json", () => ({
    ...entry.keyPlace(key),
    message: `"${key}" must be ${expected}`,
    mend: MAZE_JSON.mend,
  }));
  return null;
}

function checkShape(stored: StoredMaze, entry: JsonEntry, reporter: Reporter): boolean {
  const { width, height, rows } = stored;
  if (width * height > MAX_TILES) return checkSize(stored, reporter, entry.place());
  if (rows.length !== height) {
    reporter.error("row-count", () => ({
      ...entry.keyPlace("rows"),
      message: `expected ${count(height, "row")} as "height" says, but found ${rows.length}`,
      mend: 'mend the rows, or change "height"',
    }));
  }
  rows.forEach(({ length }, y) => {
    if (length === width) return;
    const place = (x: number): Place => tilePlace(entry, [x, y]);
    reportRowLength(reporter, { expected: width, found: length, unit: "tile", place });
  });
  return reporter.diagnostics().length === 0;
}

function mazeOf(stored: StoredMaze, entry: JsonEntry, reporter: Reporter): Maze {
  const { width, height, rows, start, goals } = stored;
  const tiles = new Uint8Array(width * height);
  const reportLetter = (x: number, y: number): void =>
    reporter.error("bad-character", () => ({
      ...tilePlace(entry, [x, y]),
      message: `${JSON.stringify(rows[y][x])} is not part of a row`,
      mend: "use # for a wall and . for floor",
    }));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const letter = rows[y].charCodeAt(x);
      if (letter === WALL_BYTE) tiles[y * width + x] = WALL;
      else if (letter !== FLOOR_BYTE) reportLetter(x, y);
    }
  }
  const checkEnd = (key: string, end: Position): boolean => {
    if (isInside(stored, end) && tiles[indexAt(stored, end)] === FLOOR) return true;
    reporter.error("bad-end", () => ({
      ...entry.keyPlace(key),
      message: `[${end}] is ${isInside(stored, end) ? "on a wall" : "outside the maze"}`,
      mend: "give a floor tile, as [x, y] from [0, 0] at the top left",
    }));
    return false;
  };
  return {
    width,
    height,
    tiles,
    start: start && checkEnd("start", start) ? start : null,
    goals: (goals ?? []).filter((goal) => checkEnd("goals", goal)),
  };
}

/** A route as its length, its WASD keys and its tiles. */
function solutionOf(route: readonly Position[]): object {
  const keys = route.slice(1).map(([x, y], at) => {
    const [fromX, fromY] = route[at];
    return x === fromX ? (y < fromY ? "w" : "s") : (x < fromX ? "a" : "d");
  });
  return { moves: keys.length, path: keys.join(""), route };
}

export function write(
  { maze, name = null, details }: NamedMaze,
  { route }: WriteContext,
): Uint8Array {
  const { width, height, tiles, start, goals } = maze;
  const text = writeLettered({ width, height, cells: tiles }, { letters: ".#", marks: [] });
  const rows = decodeText(text).trimEnd().split("\n");
  const line = JSON.stringify({
    ...{ format: FORMAT, version: VERSION, name, width, height, rows, start, goals },
    ...details,
    ...route.length > 0 ? solutionOf(route) : {},
  });
  // JSON leaves these controls bare, and a terminal would obey them.
  const escape = (control: string): string => `\\u00${control.charCodeAt(0).toString(16)}`;
  return utf8(`${line.replace(/[\x7f-\x9f]/g, escape)}\n`);
}
