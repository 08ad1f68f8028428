import assert from "node:assert/strict";
import { positionsAlong } from "../../../../lib/direction.ts";
import { solveMaze } from "../../../../lib/maze/solve.ts";
import { mazeFor } from "../../../support/disguises.ts";
import { opened, rowsOf } from "../../../support/maze_files.ts";
import { GREEN, noise, Page, reads, RED } from "../../../support/pages.ts";

const [DOORS, SPOTS] = [rowsOf(mazeFor(1, [7, 6], "doors")), rowsOf(mazeFor(2, [7, 6], "spots"))];

/** Each character is nine rows of five pixels, as the digits of a number in base 32. */
const FONT: Record<string, string> = {
  " ": "000000000",
  ".": "000000660",
  "-": "0000v0000",
  "|": "444444444",
  "+": "0044v4400",
  "#": "0aavavaa0",
  "o": "000ehhhe0",
  "S": "0fgge11u0",
  "E": "0vggsggv0",
  "T": "0v4444440",
};

function screenshot(lines: string[], pitch = 8, colours: Record<string, number[]> = {}) {
  const page = new Page(60 + Math.ceil(pitch * 45), 30 + 16 * lines.length, [20, 20, 30]);
  lines.forEach((line, row) =>
    [...line].forEach((symbol, column) => {
      const bits = (y: number) =>
        FONT[symbol] ? parseInt(FONT[symbol][y], 32) : noise(symbol.charCodeAt(0), y);
      const box = [Math.round(13 + pitch * column), 9 + 16 * row, 5, 9];
      const colour = colours[symbol] ?? [210, 210, 200];
      page.fill(box, (x, y) => bits(y) >> 4 - x & 1 ? colour : [20, 20, 30]);
    })
  );
  return page;
}

const blank = (rows: string[], marks = /\./g) => rows.map((row) => row.replace(marks, " "));
const inPosts = (rows: string[]) =>
  rows.map((row, y) =>
    [...row].map((tile, x) =>
      tile !== "#" ? x % 2 ? ` ${tile} ` : tile : x % 2 ? "---" : y % 2 ? "|" : "+"
    ).join("")
  );

Deno.test("a screenshot of a typed maze is read, with two letters for its ends", async () => {
  const { notes } = await reads(screenshot(blank(SPOTS)), SPOTS);
  assert.match(notes, /its typed characters make 15x13 tiles; the start is at 1,1/);
  await reads(screenshot(SPOTS, 8.4), SPOTS);
  await reads(screenshot(blank(SPOTS).map((row) => [...row].join(" "))), SPOTS);
});

Deno.test("letters in the outer wall of a typed maze are ends, and not wall", async () => {
  await reads(screenshot(blank(DOORS)), DOORS);
});

Deno.test("a typed drawing of posts is read, with or without letters", async () => {
  await reads(screenshot(inPosts(blank(SPOTS))), SPOTS);
  await reads(screenshot(inPosts(blank(DOORS, /[.SE]/g))), DOORS);
});

Deno.test("the writing and the line numbers round a typed maze are left out", async () => {
  const numbered = blank(SPOTS).map((row, at) => `${String(at + 1).padStart(2)}  ${row}`);
  await reads(screenshot(["$ run my_maker 7 6", ...numbered, "found in 9 ms"]), SPOTS);
});

Deno.test("a route in a typed maze is floor, whatever its character", async () => {
  const maze = mazeFor(2, [7, 6], "spots");
  const rows = blank(SPOTS).map((row) => [...row]);
  for (
    const [x, y] of [...positionsAlong(maze.start!, solveMaze(maze as never)!.path)].slice(0, -1)
  ) {
    rows[y][x] = "o";
  }
  await reads(screenshot(rows.map((row) => row.join(""))), SPOTS);
  const inCells = rows.map((row, y) =>
    row.map((tile, x) => tile === "o" && !(x & y & 1) ? " " : tile)
  );
  await reads(screenshot(inPosts(inCells.map((row) => row.join("")))), SPOTS);
});

Deno.test("a typed maze gets no ends if a character may have been misread", async () => {
  const rows = blank(SPOTS).with(6, blank(SPOTS)[6].replace(/(?<=.)#/, "T"));
  const [level] = (await opened(screenshot(rows).png)).levels;
  assert.equal(level?.maze?.start ?? null, null);
});

Deno.test("a green character is the start and a red one the goal, in either order", async () => {
  const swapped = SPOTS.map((row) => row.replace(/[SE]/, (end) => end === "S" ? "E" : "S"));
  await reads(screenshot(blank(swapped), 8, { S: GREEN, E: RED }), swapped);
});

Deno.test("a few walls in another character are not taken for a route", async () => {
  const rows = blank(SPOTS).map((row, y) => y === 4 ? row.replace(/(?<=.)#(?=.)/g, "T") : row);
  const [level] = (await opened(screenshot(rows).png)).levels;
  assert.deepEqual(level?.maze?.start ? rowsOf(level.maze) : SPOTS, SPOTS);
});

Deno.test("a second character is no goal while a door could be", async () => {
  const rows = blank(SPOTS).with(7, " " + blank(SPOTS)[7].slice(1));
  const [level] = (await opened(screenshot(rows).png)).levels;
  assert.equal(level?.maze?.start ?? null, null);
});

Deno.test("a screenshot of writing is no maze", async () => {
  const lines = Array.from({ length: 12 }, (_, at) => "a line of writing, in words".slice(at % 5));
  assert.equal((await opened(screenshot(lines).png)).rows, null);
});
