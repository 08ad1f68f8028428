import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Position } from "../../../../formats/geometry.ts";
import type { PlayableMaze } from "../../../../formats/maze/maze.ts";
import { checkWalkable } from "../../../../lib/maze/check.ts";
import { generateMaze } from "../../../../lib/maze/generate.ts";
import { MAZE_ALGORITHMS } from "../../../../lib/maze/generators/names.ts";
import { measureMaze } from "../../../../lib/maze/measure.ts";
import { MAZE_ENDS } from "../../../../lib/maze/setting/choices.ts";
import { solveMaze } from "../../../../lib/maze/solve.ts";
import { isFloor } from "../../../support/drawn_maze.ts";
import { seeded } from "../../../support/fuzz.ts";

const side = fc.integer({ min: 5, max: 16 });
const anyMaze = fc.record({
  seed: fc.string(),
  size: fc.record({ width: side, height: side }),
  algorithm: fc.constantFrom(...MAZE_ALGORITHMS),
  braid: fc.constantFrom(0, 0.5, 1),
});

function floorOf(maze: PlayableMaze): Position[] {
  return [...maze.tiles.keys()]
    .map((at): Position => [at % maze.width, Math.floor(at / maze.width)])
    .filter(([x, y]) => isFloor(maze, x, y));
}

Deno.test("wherever the ends go, they differ, are joined, and doors are the only gaps", async () => {
  const ends = fc.constantFrom(...MAZE_ENDS);
  const property = fc.property(anyMaze, ends, fc.boolean(), (kind, ends, doors) => {
    const maze = generateMaze({ ...kind, ends, doors });
    assert.ok(solveMaze(maze)!.moves > 0);
    const gaps = floorOf(maze)
      .filter(([x, y]) => x % (maze.width - 1) === 0 || y % (maze.height - 1) === 0);
    assert.deepEqual(gaps.sort(), doors ? [maze.start, ...maze.goals].sort() : []);
    const locate = () => ({ line: 1, column: 1 });
    const level = { level: 1, name: null, maze, diagnostics: [], notes: [], locate };
    assert.deepEqual(checkWalkable(level, "-"), []);
  });
  await fc.assert(property, seeded(600));
});

Deno.test("doors open the maze that the same seed gives without them", () => {
  const [shut, open] = [false, true].map((doors) => generateMaze({ seed: "1", doors }));
  assert.deepEqual([open.start, open.goals], [[1, 0], [[37, 20]]]);
  assert.equal(open.tiles.filter((tile, at) => tile !== shut.tiles[at]).length, 2);
});

Deno.test("no two cells lie farther apart than the farthest ends", async () => {
  const property = fc.property(anyMaze, (kind) => {
    const maze = generateMaze({ ...kind, ends: "farthest" });
    const hasCells = maze.width % 2 === 1 && maze.height % 2 === 1;
    const spots = floorOf(maze).filter(([x, y]) => !hasCells || x % 2 + y % 2 === 2);
    const lengths = spots.flatMap((start, at) =>
      spots.slice(0, at).map((goal) => solveMaze({ ...maze, start, goals: [goal] })!.moves)
    );
    assert.equal(solveMaze(maze)!.moves, Math.max(...lengths));
  });
  await fc.assert(property, seeded(40));
});

Deno.test("random ends reach every cell", () => {
  const cells = { width: 3, height: 3 };
  const mazes = Array.from(
    { length: 100 },
    (_, at) => generateMaze({ seed: "1", index: at + 1, cells, ends: "random" }),
  );
  assert.equal(new Set(mazes.map(({ start }) => String(start))).size, 9);
  assert.equal(new Set(mazes.map(({ goals }) => String(goals))).size, 9);
});

Deno.test("a difficulty holds with any ends, doors or outline", () => {
  const kinds = [
    { doors: true },
    { ends: "random" },
    { ends: "farthest", doors: true },
    { mask: "star" },
    { mask: "heart", doors: true, ends: "farthest" },
  ] as const;
  for (const kind of kinds) {
    for (let index = 1; index <= 50; index++) {
      const difficulty = index % 5 + 1;
      const maze = generateMaze({ seed: "rated", index, difficulty, ...kind });
      assert.equal(measureMaze(maze).difficulty, difficulty, JSON.stringify(kind));
    }
  }
});
