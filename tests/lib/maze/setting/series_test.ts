import assert from "node:assert/strict";
import { checkClassic } from "../../../../formats/maze/classic_check.ts";
import type { PlayableMaze } from "../../../../formats/maze/maze.ts";
import { readMazes } from "../../../../formats/maze/read.ts";
import { concat } from "../../../../formats/bytes.ts";
import { fingerprint } from "../../../../lib/fingerprint.ts";
import { convertMaze } from "../../../../lib/maze/convert.ts";
import { generateMaze } from "../../../../lib/maze/generate.ts";
import { generateMazes, type MazeSeriesOptions } from "../../../../lib/maze/generate_series.ts";
import { MAZE_ALGORITHMS, NEED_WHOLE_ROWS } from "../../../../lib/maze/generators/names.ts";
import { MASK_NAMES } from "../../../../lib/maze/setting/choices.ts";
import { measureMaze } from "../../../../lib/maze/measure.ts";
import { misleadingness } from "../../../../lib/maze/setting/misleading.ts";
import { solveMaze } from "../../../../lib/maze/solve.ts";

type Options = Partial<MazeSeriesOptions>;

const mazesOf = (options: Options) =>
  [...generateMazes({ seed: "set", ...options })].map(({ maze }) => maze);
const movesOf = (maze: PlayableMaze) => solveMaze(maze)!.moves;
const printOf = (maze: PlayableMaze) => fingerprint({ ...maze, cells: maze.tiles }, maze);
const TINY = { width: 2, height: 2 };

Deno.test("a plain series is the mazes of generateMaze", () => {
  assert.deepEqual(
    mazesOf({ count: 3, difficulty: 2 }),
    [1, 2, 3].map((index) => generateMaze({ seed: "set", index, difficulty: 2 })),
  );
});

Deno.test("upright mazes are tall, and have the rating that was asked for", () => {
  for (const difficulty of [1, 2, 3, 4, 5]) {
    for (const maze of mazesOf({ count: 5, difficulty, upright: true, bestOf: 5 })) {
      assert.ok(maze.height > maze.width);
      assert.equal(measureMaze(maze).difficulty, difficulty);
    }
  }
  for (const shape of [{ cells: TINY }, { mask: "star" }, { pack: true }] as const) {
    assert.throws(() => mazesOf({ ...shape, upright: true }), /cannot go with --upright/);
  }
});

Deno.test("every route is in the range of moves", () => {
  for (const maze of mazesOf({ count: 50, difficulty: 3, moves: { min: 90, max: 100 } })) {
    assert.ok(movesOf(maze) >= 90 && movesOf(maze) <= 100);
  }
});

Deno.test("a range that cannot be met says what was reachable", () => {
  assert.throws(() => mazesOf({ cells: { width: 3, height: 3 }, moves: { min: 20, max: 30 } }), {
    fault: "usage",
    message: /none of 50,000 mazes of 7x7 had a route of 20 to 30 moves; they had 8 to 16 moves/,
  });
});

Deno.test("a unique series holds each maze once, and stops when there are no more", () => {
  const options = { cells: TINY, algorithm: "wilson", unique: true } as const;
  assert.equal(new Set(mazesOf({ ...options, count: 4 }).map(printOf)).size, 4);
  assert.throws(() => mazesOf({ ...options, count: 5 }), { message: /after 4 mazes, none of/ });
});

Deno.test("item k is found again by its index, and by the options that it carries", () => {
  const kinds: Options[] = [
    { cells: { width: 3, height: 2 }, algorithm: "wilson", unique: true },
    { difficulty: 1, moves: { min: 40, max: 50 }, bestOf: 3, ends: "random" },
    { difficulty: { min: 1, max: 3 }, mask: "circle", doors: true },
    { difficulty: 2, upright: true },
    { contest: true },
  ];
  for (const kind of kinds) {
    for (const { maze, details } of generateMazes({ seed: "set", count: 9, ...kind })) {
      const { seed, index, options } = JSON.parse(JSON.stringify(details));
      assert.deepEqual(mazesOf({ count: 9, ...kind, index }), [maze]);
      assert.deepEqual(mazesOf({ ...options, seed, index }), [maze]);
    }
  }
});

Deno.test("a range of difficulties rises in equal shares, from its first to its last", () => {
  const ratings = (count: number, min: number, max: number) =>
    mazesOf({ count, difficulty: { min, max } }).map((maze) => measureMaze(maze).difficulty)
      .join("");
  assert.equal(ratings(8, 1, 4), "11223344");
  assert.equal(ratings(7, 2, 4), "2223344");
  assert.equal(ratings(3, 1, 5), "135");
  assert.equal(ratings(2, 3, 3), "33");
});

Deno.test("packs rate 1 to 5, and a level's routes are within a tenth whatever the seed", () => {
  for (const kind of [{}, { ends: "random" }, { algorithm: "prim", braid: 0.3 }] as Options[]) {
    const mazes = ["a", "b"].flatMap((seed) => mazesOf({ ...kind, seed, pack: true, count: 10 }));
    for (let level = 1; level <= 5; level++) {
      const same = mazes.filter((_, at) => at % 5 === level - 1);
      assert.deepEqual([...new Set(same.map((maze) => measureMaze(maze).difficulty))], [level]);
      const moves = same.map(movesOf);
      assert.ok(Math.max(...moves) <= 1.1 * Math.min(...moves), String(moves));
    }
  }
});

Deno.test("a pack loads in the classic game", async () => {
  const files = await Promise.all(mazesOf({ pack: true }).map((maze) => convertMaze({ maze })));
  const bytes = concat(files.map((file) => file.bytes));
  assert.deepEqual(checkClassic(await readMazes(bytes), bytes), []);
});

Deno.test("misleadingness is the route's moves times the depth of its wrong turns", () => {
  const rows = ["#######", "#.....#", "#.#.###", "#.#...#", "#######"];
  const tiles = Uint8Array.from(rows.join(""), (tile) => tile === "#" ? 1 : 0);
  const maze: PlayableMaze = { width: 7, height: 5, tiles, start: [1, 1], goals: [[5, 1]] };
  assert.equal(misleadingness(maze, "dddd"), 4 * (2 + 4));
});

Deno.test("the best of twenty is never solved by going only right and down", () => {
  const straight = (bestOf: number) =>
    mazesOf({ difficulty: 1, count: 200, bestOf })
      .filter((maze) => /^[ds]+$/.test(solveMaze(maze)!.path)).length;
  assert.ok(straight(1) > 15);
  assert.equal(straight(20), 0);
});

Deno.test("options that are wrong, or cannot go together, are refused at once", () => {
  const refusals: [object, RegExp][] = [
    [{ count: 0 }, /count is a whole number/],
    [{ ends: "middle" }, /ends are one of/],
    [{ moves: { min: 9, max: 3 } }, /moves is a range/],
    [{ moves: 7 }, /moves is a range/],
    [{ bestOf: 0 }, /bestOf is a whole number/],
    [{ mask: "square" }, /a mask is one of/],
    [{ doors: "no" }, /true or false/],
    [{ difficulty: { min: 1, max: 6 }, count: 9 }, /from 1 to 5/],
    [{ difficulty: { min: 1, max: 3 } }, /needs to know how long/],
    [{ difficulty: { min: 1, max: 3 }, count: 3, cells: TINY }, /--cells cannot go with/],
    [{ pack: true, difficulty: 2 }, /--difficulty cannot go with --pack/],
    [{ pack: true, mask: "star" }, /--mask cannot go with --pack/],
    [{ contest: true, doors: true }, /--doors cannot go with --contest/],
  ];
  for (const [options, message] of refusals) {
    assert.throws(() => generateMazes({ seed: "1", ...options }), { fault: "usage", message });
  }
});

Deno.test("seeded series never change", () => {
  const kinds: Record<string, Options[]> = {
    ends: [{ ends: "random" }, { ends: "farthest" }, { ends: "farthest", braid: 0.5 }],
    doors: [{ doors: true, ends: "random" }, { doors: true, ends: "farthest" }],
    outlines: MASK_NAMES.map((mask) => ({ mask, doors: true })),
    carvers: MAZE_ALGORITHMS.filter((name) => !NEED_WHOLE_ROWS.includes(name))
      .map((algorithm) => ({ algorithm, mask: "heart", cells: { width: 20, height: 14 } })),
    chosen: [{ moves: { min: 100, max: 110 } }, { bestOf: 5 }, { mask: "star", difficulty: 3 }],
    pack: [{ pack: true }],
  };
  const prints = Object.entries(kinds).map(([name, list]) =>
    `${name} ${
      list.flatMap((kind) => mazesOf({ ...kind, index: 2 })).map((maze) =>
        printOf(maze).slice(0, 8)
      ).join(" ")
    }`
  );
  assert.deepEqual(prints, [
    "ends 32945513 7e5559ed d6b860e7",
    "doors 36837044 bbcb2c40",
    "outlines e27fbb36 449f9e6e 82f96235 4d83457d",
    "carvers 870d8eeb d4d55523 79dde8e4 7c226b7c f5f62754 509c5e92 1b1b22b7",
    "chosen 62089de8 c353d7bd 29f9d60b",
    "pack e7af1aee 56d9a464 6b737df1 8d272f54 11450550",
  ]);
});
