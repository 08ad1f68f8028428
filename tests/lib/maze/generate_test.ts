import assert from "node:assert/strict";
import { resolveMazeOptions } from "../../../lib/maze/generate_options.ts";
import { MAZE_ALGORITHMS } from "../../../lib/maze/generators/names.ts";
import * as fc from "fast-check";
import { fingerprint } from "../../../lib/fingerprint.ts";
import { checkWalkable } from "../../../lib/maze/check.ts";
import { generateMaze, type GenerateMazeOptions } from "../../../lib/maze/generate.ts";
import { measureMaze } from "../../../lib/maze/measure.ts";
import { isFloor } from "../../support/drawn_maze.ts";
import { seeded } from "../../support/fuzz.ts";

const side = fc.integer({ min: 5, max: 40 });
const anyMaze = fc.record({
  seed: fc.string(),
  size: fc.record({ width: side, height: side }),
  algorithm: fc.constantFrom(...MAZE_ALGORITHMS),
});
const anyBraid = fc.double({ min: 0.01, max: 1, noNaN: true });

const upTo = (length: number) => Array.from({ length }, (_, at) => at);

Deno.test("every maze has the size asked, no warning, and a loop only if braided", async () => {
  const property = fc.property(anyMaze, fc.option(anyBraid, { nil: 0, freq: 2 }), (kind, braid) => {
    const maze = generateMaze({ ...kind, braid });
    assert.deepEqual([maze.width, maze.height], [kind.size.width, kind.size.height]);
    assert.ok(maze.tiles.every((tile) => tile <= 1));
    const locate = () => ({ line: 1, column: 1 });
    const level = { level: 1, name: null, maze, diagnostics: [], notes: [], locate };
    assert.deepEqual(checkWalkable(level, "-"), []);
    assert.equal(measureMaze(maze).loops > 0, braid > 0);
  });
  await fc.assert(property, seeded(600));
});

Deno.test("the outer wall is never doubled, and no passage is two tiles wide", async () => {
  const property = fc.property(anyMaze, fc.constantFrom(0, 1), (kind, braid) => {
    const maze = generateMaze({ ...kind, braid });
    const [xs, ys] = [upTo(maze.width), upTo(maze.height)];
    for (const x of [1, maze.width - 2]) assert.ok(ys.some((y) => isFloor(maze, x, y)));
    for (const y of [1, maze.height - 2]) assert.ok(xs.some((x) => isFloor(maze, x, y)));
    const isRoom = (x: number, y: number) =>
      upTo(4).every((corner) => isFloor(maze, x + (corner & 1), y + (corner >> 1)));
    assert.ok(!xs.some((x) => ys.some((y) => isRoom(x, y))));
  });
  await fc.assert(property, seeded(300));
});

Deno.test("an even size stretches the maze of the odd size below it", async () => {
  const property = fc.property(anyMaze, (kind) => {
    const size = { width: kind.size.width - 1 | 1, height: kind.size.height - 1 | 1 };
    const [stretched, plain] = [kind, { ...kind, size }].map((o) => measureMaze(generateMaze(o)));
    assert.equal(stretched.deadEnds, plain.deadEnds);
    assert.ok(stretched.moves! >= plain.moves!);
  });
  await fc.assert(property, seeded());
});

Deno.test("an even size thickens far fewer walls than a repeated column would", () => {
  const maze = generateMaze({ seed: "1", size: { width: 60, height: 201 } });
  const isThick = (x: number, y: number) =>
    upTo(4).every((corner) => !isFloor(maze, x + (corner & 1), y + (corner >> 1)));
  const thickRows = upTo(200).filter((y) => upTo(59).some((x) => isThick(x, y)));
  assert.ok(thickRows.length < 40, `${thickRows.length} of 200 rows have a thick wall`);
});

Deno.test("a braid removes its share of the dead ends", async () => {
  const deadEnds = (braid: number) =>
    measureMaze(generateMaze({ seed: "1", cells: { width: 60, height: 60 }, braid })).deadEnds;
  for (const braid of [0.1, 0.5, 0.9]) {
    assert.ok(Math.abs(deadEnds(braid) - (1 - braid) * deadEnds(0)) <= 2);
  }
  const property = fc.property(anyMaze, (kind) => {
    assert.equal(measureMaze(generateMaze({ ...kind, braid: 1 })).deadEnds, 0);
  });
  await fc.assert(property, seeded());
});

Deno.test("each difficulty makes mazes that are rated at it", () => {
  for (let difficulty = 1; difficulty <= 5; difficulty++) {
    for (let index = 1; index <= 300; index++) {
      const maze = generateMaze({ seed: "rated", index, difficulty });
      assert.equal(measureMaze(maze).difficulty, difficulty);
    }
  }
});

Deno.test("an explicit option overrides a preset, and resolved options give the same maze", () => {
  assert.deepEqual(resolveMazeOptions({ difficulty: 3, algorithm: "prim" }), {
    size: { width: 33, height: 23 },
    algorithm: "prim",
    braid: 0,
    contest: false,
  });
  const cells = { width: 6, height: 8 };
  assert.deepEqual(resolveMazeOptions({ difficulty: 5, cells }).size, { width: 13, height: 17 });
  for (const options of [{}, { difficulty: 4 }, { cells, braid: 0.5 }, { contest: true }]) {
    assert.deepEqual(
      generateMaze({ seed: "1", ...resolveMazeOptions(options) }),
      generateMaze({ seed: "1", ...options }),
    );
  }
});

Deno.test("bad options are refused, each for its reason", () => {
  const refusals: [object, RegExp][] = [
    [{ size: { width: 4, height: 9 } }, /4x9 tiles is too small/],
    [{ cells: { width: 5, height: 1 } }, /5x1 cells is too small/],
    [{ size: { width: 16_385, height: 16_384 } }, /too large/],
    [{ cells: { width: 8192, height: 8192 } }, /too large/],
    [{ size: { width: 9.5, height: 9 } }, /whole width and height/],
    [{ size: { width: 9, height: 9 }, cells: { width: 4, height: 4 } }, /given twice/],
    [{ algorithm: "toString" }, /no maze algorithm "toString"/],
    [{ braid: 1.5 }, /from 0 to 1/],
    [{ braid: NaN }, /from 0 to 1/],
    [{ difficulty: 0 }, /from 1 to 5/],
    [{ difficulty: 6 }, /from 1 to 5/],
    [{ index: 0 }, /index/],
    [{ seed: 7 }, /seed/],
    [{ contest: "no" }, /true or false/],
    [{ contest: true, cells: { width: 15, height: 16 } }, /even number of cells/],
    [{ contest: true, cells: { width: 4, height: 4 } }, /from 6/],
    [{ contest: true, size: { width: 34, height: 34 } }, /even number of cells/],
  ];
  for (const [options, message] of refusals) {
    assert.throws(() => generateMaze({ seed: "1", ...options }), { fault: "usage", message });
  }
});

function print(options: Partial<GenerateMazeOptions>): string {
  const maze = generateMaze({ seed: "pinned", index: 2, ...options });
  return fingerprint({ ...maze, cells: maze.tiles }, maze);
}

Deno.test("seeded mazes never change", () => {
  const sizes = [[31, 21], [80, 70], [7, 301], [301, 7]].map(([width, height]) => ({
    width,
    height,
  }));
  const prints = Object.fromEntries([
    ...MAZE_ALGORITHMS.map((algorithm) => [
      algorithm,
      sizes.map((size) => print({ algorithm, size })).join(" "),
    ]),
    ["default", print({})],
    ["braid", [0.3, 1].map((braid) => print({ braid })).join(" ")],
    ["contest", [0, 0.5].map((braid) => print({ contest: true, braid })).join(" ")],
    ["difficulty", [1, 2, 3, 4, 5].map((difficulty) => print({ difficulty })).join(" ")],
  ]);
  assert.deepEqual(prints, {
    "backtracker": "6fed1b8de4b1 c9caffabd2eb 1733f9153e6a d649242192d0",
    "kruskal": "df40bb9ea550 460a2d8efc66 865e844f1889 18cae65aa3a4",
    "prim": "7c8515c782bd e443511cfb2b c4cc6600c29c 3b434c03761b",
    "wilson": "4a55b1d1e47b 934e098aaa35 1a066d3ac229 f3e4c8c14056",
    "aldous-broder": "58f15e1ecad0 9b241a041c1e f76387d09d23 1553cbcf4ab4",
    "eller": "e1ae88aa2de3 40b7af848f14 e9bfc6548d69 73028d72611d",
    "sidewinder": "099774419378 1e4605be7e6b ace355d19fda 8f31a14c34fd",
    "binary-tree": "e5964775ed7d 86b4e5e15887 ac90ff8eaa8f 1cbae3fa28c5",
    "hunt-and-kill": "9c7b4a25c971 af4be18e633a 1b4fe18d0b8d d118bd6a5b52",
    "growing-tree": "f34ce6686a13 27574e7c7ce4 25f4abd0bf23 181b5ce4e0bc",
    "division": "917e23143f3f 08476a449215 fbc081bafb0d 6cc93c9a51f1",
    "default": "4942f4067bfa",
    "braid": "0245b6733b04 185b3a5d0aa9",
    "contest": "217736c7efc4 391e0a68e6ef",
    "difficulty": "4d3af999270e f75bb91e562a 7c0766124e67 2f3da27d0dce bd75c63f4b12",
  });
});
