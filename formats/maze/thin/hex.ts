import { commonest } from "../../commonest.ts";
import { concat, LF, utf8 } from "../../bytes.ts";
import { type Place, Reporter } from "../../diagnostic.ts";
import { isInside, type Position, samePosition, type Size } from "../../geometry.ts";
import type { Lines } from "../../text.ts";
import { quoted } from "../../wording.ts";
import type { MazeSource, NamedMaze, WriteContext } from "../codec.ts";
import { filledLines } from "../filled_lines.ts";
import { checkSize, levelOf, reportRowLength, shapeless } from "../level.ts";
import { FLOOR, hasEnds, type Maze, type MazeLevel } from "../maze.ts";
import {
  cellNear,
  cellSteps,
  inThinWalls,
  isCell,
  tileOf,
  tileSize,
  tilesOf,
  wallsAt,
} from "./lattice.ts";

const DIGITS = utf8("0123456789ABCDEF");
const NOT_A_DIGIT = 16;
const VALUES = Uint8Array.from({ length: 128 }, (_, code) => {
  const value = parseInt(String.fromCharCode(code), 16);
  return Number.isNaN(value) ? NOT_A_DIGIT : value;
});
const END_LINE =
  /^\s*(?:[A-Za-z][A-Za-zÀ-ÿ_ ]*[:=\s]\s*)?\(?\s*(-?\d+)\s*,\s*(-?\d+)\s*\)?\s*(#.*)?$/;
const LONGEST_END_LINE = 80;
/** A line such as `SEED: 42`. */
const SETTING = /^\s*[a-z_ ]{3,20}[:=]/i;

function endAt(lines: Lines, line: number | undefined): Position | null {
  if (line === undefined || lines.end(line) - lines.start(line) > LONGEST_END_LINE) return null;
  const match = END_LINE.exec(lines.text(line));
  return match && [Number(match[1]), Number(match[2])];
}

/** The lines of the rows, and those from the entry on. */
function split(lines: Lines): { rows: number[]; tail: number[] } {
  const filled = filledLines(lines);
  const entry = filled.findIndex((line) => endAt(lines, line));
  const cut = entry < 0 ? filled.length : entry;
  const rows = filled.slice(0, cut).filter((line) => !SETTING.test(lines.text(line)));
  return { rows, tail: filled.slice(cut) };
}

export function recognises({ lines }: MazeSource): boolean {
  const { rows, tail } = split(lines);
  if (!endAt(lines, tail[1])) return false;
  const texts = rows.slice(0, 8).map((line) => lines.text(line).trim().slice(0, 256));
  // A line of two numbers is the header of a matrix.
  const sample = texts.filter((text) => !/^\d+[\s,]+\d+$/.test(text)).join("");
  // Digits up to 3 alone make a matrix, unless a path follows them.
  const hasPath = tail.length > 2 && /^\s*[NESW]+$/.test(lines.text(tail[2]));
  return sample.replace(/[\da-f]/gi, "").length < sample.length / 4 &&
    (hasPath || /[4-9a-f]/i.test(sample));
}

export function read({ file, lines }: MazeSource): MazeLevel[] {
  const { rows, tail } = split(lines);
  if (rows.length === 0) return [];
  const reporter = new Reporter(file, 1);
  const texts = rows.map((line) => lines.text(line).trim());
  const cellPlace = ([x, y]: Position): Place =>
    lines.place(rows[y], lines.text(rows[y]).length - texts[y].length + x + 1);
  const cells = { width: commonest(texts.map(({ length }) => length)), height: rows.length };
  const opening = lines.place(rows[0]);
  texts.forEach(({ length }, y) => {
    if (length === cells.width) return;
    const place = (x: number): Place => cellPlace([x, y]);
    reportRowLength(reporter, { expected: cells.width, found: length, unit: "cell", place });
  });
  if (reporter.diagnostics().length > 0 || !checkSize(tileSize(cells), reporter, opening)) {
    return [shapeless(reporter, opening)];
  }
  const walls = wallsOf(texts, (x, y) =>
    reporter.error("bad-character", () => ({
      ...cellPlace([x, y]),
      message: `${JSON.stringify(texts[y][x])} is not a hexadecimal digit`,
      mend: "use 0 to F: the sum of 1, 2, 4 and 8 for walls to the north, east, south and west",
    })));
  const endLines = tail.slice(0, 2);
  if (tail.length > 1 && /^\s*(exit|goal|end)\b/i.test(lines.text(tail[0]))) endLines.reverse();
  const board = tilesOf(cells, walls);
  const path = tail.length > 2 ? lines.text(tail[2]).replace(/^.*[:=]/, "").trim() : "";
  const typed = endLines.map((line) => endAt(lines, line));
  const swapped = typed.map((cell): Position | null => cell && [cell[1], cell[0]]);
  const isAstray = /^[NESW]+$/.test(path) && !leadsOut(board, path, typed);
  const isRowFirst = isAstray && leadsOut(board, path, swapped);
  const [start = null, goal] = (isRowFirst ? swapped : typed).map((cell, at) =>
    cell && isInside(cells, cell)
      ? tileOf(cell)
      : reportBadEnd(endLines[at], { lines, cells, reporter })
  );
  // More than a path would be a second maze, or rows out of place.
  for (const line of tail.slice(2).filter((line) => /^\s*[\dA-F]*\d/i.test(lines.text(line)))) {
    reporter.error("row-count", () => ({
      ...lines.place(line),
      message: "expected only a path in NESW after the entry and the exit",
      mend: "keep one maze in a file",
    }));
  }
  const maze = { ...board, start, goals: goal ? [goal] : [] };
  const note = isRowFirst
    ? "shows that the ends are row,column"
    : "does not lead from the entry to the exit, so check that the ends are X,Y";
  const notes = isAstray && hasEnds(maze) ? [`the path on line ${tail[2] + 1} ${note}`] : [];
  return [levelOf(maze, reporter, {
    notes,
    locate: (tile) => tile ? cellPlace(cellNear(cells, tile)) : opening,
  })];
}

const STEPS: Readonly<Record<string, Position>> = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

/** The file's own path is the only check that it means by its digits what the format does. */
function leadsOut(
  maze: Pick<Maze, "width" | "height" | "tiles">,
  path: string,
  [entry, exit]: readonly (Position | null)[],
): boolean {
  if (!entry || !exit || !isInside(maze, tileOf(entry))) return false;
  let [x, y] = tileOf(entry);
  for (const letter of path) {
    const [east, south] = STEPS[letter];
    if (maze.tiles[(y + south) * maze.width + x + east] !== FLOOR) return false;
    x += 2 * east;
    y += 2 * south;
  }
  return samePosition([x, y], tileOf(exit));
}

function wallsOf(rows: readonly string[], refuse: (x: number, y: number) => void): Uint8Array {
  const width = rows[0].length;
  const walls = new Uint8Array(width * rows.length);
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x++) {
      const value = VALUES[row.charCodeAt(x)] ?? NOT_A_DIGIT;
      if (value === NOT_A_DIGIT) refuse(x, y);
      else walls[y * width + x] = value;
    }
  });
  return walls;
}

function reportBadEnd(
  line: number,
  { lines, cells, reporter }: { lines: Lines; cells: Size; reporter: Reporter },
): null {
  reporter.error("bad-end", () => ({
    ...lines.place(line),
    message: `expected a cell of the ${cells.width}x${cells.height} maze, but found ` +
      quoted(lines.text(line).trim()),
    mend: "write X,Y in cells, from 0,0 at the top left",
  }));
  return null;
}

export function write({ maze: given }: NamedMaze, { route, warn }: WriteContext): Uint8Array {
  const { cells, maze } = inThinWalls(given, "hex", warn);
  const rows = new Uint8Array((cells.width + 1) * cells.height);
  for (let y = 0, at = 0; y < cells.height; y++) {
    for (let x = 0; x < cells.width; x++) rows[at++] = DIGITS[wallsAt(maze, x, y)];
    rows[at++] = LF;
  }
  const [start, goal] = [route[0], route[route.length - 1]];
  const entry = cellNear(cells, route.find(isCell) ?? start);
  const exit = cellNear(cells, route.findLast(isCell) ?? goal);
  if (!samePosition(tileOf(entry), start) || !samePosition(tileOf(exit), goal)) {
    warn(
      "hex holds ends in cells only, so an end in a gap moves to the cell beside it, and the gap is closed",
    );
  }
  if (maze.goals.length > 1) warn("hex holds one goal, so all but the nearest are lost");
  return concat([rows, utf8(`\n${entry}\n${exit}\n${cellSteps(route)}\n`)]);
}
