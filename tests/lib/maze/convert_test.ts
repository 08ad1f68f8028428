import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Maze } from "../../../formats/maze/maze.ts";
import { contestEnds } from "../../../formats/maze/thin/contest_ends.ts";
import { convertMaze, type ConvertMazeOptions } from "../../../lib/maze/convert.ts";
import { solveMaze } from "../../../lib/maze/solve.ts";
import { seeded } from "../../support/fuzz.ts";
import {
  anyLatticeMaze,
  anyMaze,
  assertReads,
  mazeOf,
  opened,
  rowsOf,
  text,
} from "../../support/maze_files.ts";
import { textOf } from "../../support/tauler.ts";

const TILE_FORMATS = ["laberintos", "grid", "matrix", "png", "json"];
const SIDES = fc.integer({ min: 1, max: 6 });

/** Converts a maze, and asserts that it is recognised and comes back the same, with no warning. */
async function roundTrip(maze: Maze, to: string): Promise<Maze> {
  const { bytes, warnings } = await convertMaze({ maze }, { to });
  assert.deepEqual(warnings, []);
  return (await assertReads(bytes, { format: to, rows: rowsOf(maze) })).levels[0].maze!;
}

function survives(mazes: fc.Arbitrary<Maze>, formats: string[], runs: number) {
  const order = fc.shuffledSubarray(formats, { minLength: formats.length });
  return fc.assert(
    fc.asyncProperty(mazes, order, async (maze, order) => {
      for (const to of order) maze = await roundTrip(maze, to);
    }),
    seeded(runs),
  );
}

Deno.test("any walls and ends survive the formats of tiles, in any order", () =>
  survives(anyMaze, TILE_FORMATS, 200));

Deno.test("a maze on the lattice survives micromouse too", () =>
  survives(anyLatticeMaze(SIDES), [...TILE_FORMATS, "micromouse"], 60));

Deno.test("with one goal and a way to it, it survives hex too", () =>
  survives(
    anyLatticeMaze(SIDES, 1).filter((maze) => !!solveMaze(maze)),
    ["hex", "micromouse"],
    100,
  ));

Deno.test("with a contest's ends it survives num, and at 16x16 cells maz", async () => {
  const contest = (sides: fc.Arbitrary<number>) =>
    anyLatticeMaze(sides).map((maze) => ({ ...maze, ...contestEnds(maze) }));
  await survives(contest(fc.integer({ min: 3, max: 6 })), ["num", "micromouse"], 60);
  await survives(contest(fc.constant(16)), [...TILE_FORMATS, "maz", "num", "micromouse"], 5);
});

Deno.test("walls survive without ends, where the format needs none", async () => {
  const formats = fc.constantFrom("grid", "matrix", "movingai", "png", "json");
  await fc.assert(
    fc.asyncProperty(anyMaze.filter(({ height }) => height > 1), formats, async (marked, to) => {
      const { bytes } = await convertMaze({ maze: { ...marked, start: null, goals: [] } }, { to });
      const { levels: [{ maze }], problems } = await opened(bytes);
      assert.deepEqual([problems, maze!.width, maze!.tiles], [[], marked.width, marked.tiles]);
    }),
    seeded(300),
  );
});

const SMALL = mazeOf("#####", "#S#E#", "#.#.#", "#...#", "#####");
const DOORS = mazeOf("#S###", "#.#.E", "#.#.#", "#...#", "#####");
const convert = (maze: Maze, options: ConvertMazeOptions) => convertMaze({ maze }, options);

Deno.test("each text format is written as its users expect", async () => {
  const expected = {
    laberintos: text("5 5", "#####", "#P#@#", "#Z#Z#", "#ZZZ#", "#####"),
    grid: text("#####", "#S#E#", "#.#.#", "#...#", "#####"),
    matrix: text("1,1,1,1,1", "1,2,1,3,1", "1,0,1,0,1", "1,0,0,0,1", "1,1,1,1,1"),
    movingai: text(
      "type octile",
      "height 5",
      "width 5",
      "map",
      "@@@@@",
      "@.@.@",
      "@.@.@",
      "@...@",
      "@@@@@",
    ),
    micromouse: text("+---+---+", "| S | G |", "+   +   +", "|       |", "+---+---+"),
    num: text("0 0 0 0 1 1", "0 1 1 1 0 1", "1 0 0 1 1 0", "1 1 1 1 0 1"),
    hex: text("BB", "C6", "", "0,0", "1,0", "SEN"),
  };
  for (const [to, content] of Object.entries(expected)) {
    assert.equal(textOf((await convert(SMALL, { to })).bytes), content);
  }
});

Deno.test("what a format cannot hold is a warning", async () => {
  const cases: [Maze, ConvertMazeOptions, RegExp][] = [
    [SMALL, { to: "movingai" }, /cannot hold a start or goals/],
    [SMALL, { to: "num" }, /cannot hold the start.*cannot hold the goals/],
    [DOORS, { to: "micromouse" }, /moves to the cell beside it/],
    [DOORS, { to: "hex" }, /moves to the cell beside it/],
    [{ ...SMALL, goals: [[3, 1], [3, 3]] }, { to: "hex" }, /all but the nearest are lost/],
    [{ ...SMALL, goals: [[1, 1], [3, 1]] }, { to: "grid" }, /goal on the start's tile/],
    [SMALL, { to: "matrix", solution: true }, /cannot show a solution/],
    [SMALL, { to: "json", scale: 3 }, /has no scale/],
  ];
  for (const [maze, options, warning] of cases) {
    assert.match((await convert(maze, options)).warnings.join(" "), warning);
  }
});

Deno.test("doors are shut when their ends move into the cells", async () => {
  for (const format of ["micromouse", "hex"]) {
    const { bytes } = await convert(DOORS, { to: format });
    await assertReads(bytes, { format, rows: ["#####", "#S#E#", "#.#.#", "#...#", "#####"] });
  }
});

Deno.test("a name survives where there is room for it", async () => {
  const name = "Niño & <co> 迷路";
  for (const to of ["json", "micromouse", "png"]) {
    const { bytes } = await convertMaze({ maze: SMALL, name }, { to });
    assert.equal((await opened(bytes)).levels[0].name, name);
  }
  assert.match((await convertMaze({ maze: SMALL, name })).warnings[0], /cannot hold a maze's name/);
});

Deno.test("a drawn solution reads back as floor", async () => {
  for (const format of ["grid", "png"]) {
    const { bytes } = await convert(SMALL, { to: format, solution: true });
    assert.notDeepEqual(bytes, (await convert(SMALL, { to: format })).bytes);
    await assertReads(bytes, { format, rows: rowsOf(SMALL) });
  }
});

Deno.test("a maze that does not fit is refused with the reason", async () => {
  const closed = mazeOf("#####", "#S#E#", "#####");
  const cases: [Maze, ConvertMazeOptions, RegExp][] = [
    [mazeOf("####", "#SE#", "####"), { to: "num" }, /it is 4x3/],
    [mazeOf("#####", "#S..#", "#...#", "#..E#", "#####"), { to: "micromouse" }, /2,2 is floor/],
    [mazeOf("#####", "#S.E#", "#.###", "#..##", "#####"), { to: "hex" }, /3,3 is a wall/],
    [SMALL, { to: "maz" }, /16x16 cells.*has 2x2/],
    [closed, { to: "hex" }, /holds a route/],
    [closed, { to: "svg", solution: true }, /no way/],
    [{ ...SMALL, start: null }, {}, /needs a start and a goal/],
  ];
  for (const [maze, options, message] of cases) {
    await assert.rejects(convert(maze, options), { fault: "input", message });
  }
  assert.deepEqual((await convert(closed, {})).warnings, []);
});

Deno.test("a wrong call is a usage error", async () => {
  const cases: [Maze, ConvertMazeOptions][] = [
    [SMALL, { to: "pyamaze" }],
    [SMALL, { to: "png", scale: 0 }],
    [SMALL, { to: "png", scale: 4000 }],
    [{ ...SMALL, width: 6 }, {}],
    [{ ...SMALL, start: [0, 0] }, {}],
  ];
  for (const [maze, options] of cases) {
    await assert.rejects(convert(maze, options), { fault: "usage" });
  }
});

Deno.test("a drawing fits a page, escapes its name, and shows a route only when asked", async () => {
  const wide = mazeOf(`S${".".repeat(200)}E`, "#".repeat(202));
  const plain = textOf((await convertMaze({ maze: wide, name: "<b>&" }, { to: "svg" })).bytes);
  assert.match(plain, /<svg [^>]*width="700"/);
  assert.match(plain, /<title>&lt;b&gt;&amp;<\/title>/);
  assert.doesNotMatch(plain, /solution/);
  const solved = textOf((await convert(SMALL, { to: "svg", solution: true, scale: 10 })).bytes);
  assert.match(solved, /<svg [^>]*width="70" height="70"/);
  assert.match(solved, /id="solution".*\n<path d="M1 1L1 3M1 3L3 3M3 3L3 1"/);
  assert.match(solved, /d="M0 0h4M0 4h4M0 0v4M2 0v2M4 0v4"/);
});
