import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Position } from "../../formats/geometry.ts";
import type { ReadMazeOptions } from "../../formats/maze/codec.ts";
import type { Maze } from "../../formats/maze/maze.ts";
import { readMazes } from "../../formats/maze/read.ts";
import { supplyEnds } from "../../lib/maze/ends.ts";
import { drawnMaze } from "./drawn_maze.ts";
import { bytesOf } from "./tauler.ts";

export const text = (...lines: string[]) => lines.join("\n") + "\n";

/** A small maze with one winding route. */
export const WINDING_ROWS = [
  "#########",
  "#S..#...#",
  "###.#.#.#",
  "#...#.#.#",
  "#.###.#.#",
  "#.....#E#",
  "#########",
];

/** A maze from rows of `#`, `.`, `S` and `E`. */
export function mazeOf(...rows: string[]): Maze {
  return drawnMaze(...rows.map((row) => row.replaceAll("S", "P").replaceAll("E", "@")));
}

/** The reverse of {@linkcode mazeOf}. */
export function rowsOf({ width, height, tiles, start, goals }: Maze): string[] {
  const letters: string[] = Array.from(tiles, (tile) => tile ? "#" : ".");
  for (const [x, y] of goals) letters[y * width + x] = "E";
  if (start) letters[start[1] * width + start[0]] = "S";
  return Array.from(
    { length: height },
    (_, y) => letters.slice(y * width, (y + 1) * width).join(""),
  );
}

/** A file as the commands see it: its problems as "code line:column", and its first maze as rows. */
export async function opened(content: string | Uint8Array, options: ReadMazeOptions = {}) {
  const file = await readMazes(typeof content === "string" ? bytesOf(content) : content, options);
  const levels = file.levels.map((level) => supplyEnds(level));
  const diagnostics = [...file.diagnostics, ...levels.flatMap((level) => level.diagnostics)];
  return {
    format: file.format,
    levels,
    diagnostics,
    problems: diagnostics.map(({ code, line, column }) =>
      line ? `${code} ${line}:${column}` : code
    ),
    rows: levels[0]?.maze ? rowsOf(levels[0].maze) : null,
    notes: levels.flatMap((level) => level.notes).join("; "),
  };
}

/** Asserts that a file is one sound maze of a format, with these rows. */
export async function assertReads(
  content: string | Uint8Array,
  expected: { format: string; rows: readonly string[] } & ReadMazeOptions,
) {
  const { format, rows, ...options } = expected;
  const file = await opened(content, options);
  assert.deepEqual(
    { format: file.format, problems: file.problems, mazes: file.levels.length, rows: file.rows },
    { format, problems: [], mazes: 1, rows },
  );
  return file;
}

function withEnds(rows: string[][], places: Position[]): Maze {
  places.forEach(([x, y], at) => rows[y][x] = at === 0 ? "S" : "E");
  return mazeOf(...rows.map((row) => row.join("")));
}

const placesIn = (width: number, height: number, mostGoals: number) =>
  fc.uniqueArray(fc.nat(width * height - 1), { minLength: 2, maxLength: 1 + mostGoals })
    .map((tiles) => tiles.map((at): Position => [at % width, Math.floor(at / width)]));

const wallsIn = (width: number, height: number) =>
  fc.array(fc.array(fc.constantFrom(".", "#"), { minLength: width, maxLength: width }), {
    minLength: height,
    maxLength: height,
  });

/** Any walls at all, with a start and up to three goals. */
export const anyMaze: fc.Arbitrary<Maze> = fc
  .tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 12 }))
  .filter(([width, height]) => width * height > 1)
  .chain(([width, height]) => fc.tuple(wallsIn(width, height), placesIn(width, height, 3)))
  .map(([rows, places]) => withEnds(rows.map((row) => [...row]), places));

/** Any walls between cells inside a closed border, with a start and goals in cells. */
export function anyLatticeMaze(sides: fc.Arbitrary<number>, mostGoals = 3): fc.Arbitrary<Maze> {
  return fc.tuple(sides, sides).filter(([across, down]) => across * down > 1)
    .chain(([across, down]) =>
      fc.tuple(wallsIn(2 * across + 1, 2 * down + 1), placesIn(across, down, mostGoals))
    )
    .map(([walls, cells]) => {
      const rows = walls.map((row, y) =>
        row.map((tile, x) => {
          const isBorder = x === 0 || y === 0 || x === row.length - 1 || y === walls.length - 1;
          return isBorder || (x | y) % 2 === 0 ? "#" : x & y & 1 ? "." : tile;
        })
      );
      return withEnds(rows, cells.map(([x, y]) => [2 * x + 1, 2 * y + 1]));
    });
}
