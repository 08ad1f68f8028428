import assert from "node:assert/strict";
import { MAZE_ALGORITHMS } from "../../../../lib/maze/generators/names.ts";
import * as fc from "fast-check";
import type { PlayableMaze } from "../../../../formats/maze/maze.ts";
import { generateMaze } from "../../../../lib/maze/generate.ts";
import { measureMaze } from "../../../../lib/maze/measure.ts";
import { MazeWalk } from "../../../../lib/maze/rules.ts";
import { isFloor } from "../../../support/drawn_maze.ts";
import { seeded } from "../../../support/fuzz.ts";

const side = fc.constantFrom(6, 8, 16);
const anyContest = fc.record({
  seed: fc.string(),
  index: fc.integer({ min: 1, max: 1000 }),
  contest: fc.constant(true),
  cells: fc.record({ width: side, height: side }),
  algorithm: fc.constantFrom(...MAZE_ALGORITHMS),
  braid: fc.constantFrom(0, 0.3, 1),
});

const AROUND = [[0, -1], [1, 0], [0, 1], [-1, 0]];

/** Whether a hand on the wall, 1 for the right and 3 for the left, leads to a goal. */
function followerWins(maze: PlayableMaze, hand: number): boolean {
  const walk = new MazeWalk(maze);
  // By then it has been in every state that it ever will be.
  for (let heading = 0; walk.moves < 4 * maze.tiles.length && !walk.outcome;) {
    heading = (heading + hand) % 4;
    while (!walk.isOpen(heading)) heading = (heading + 4 - hand) % 4;
    walk.move(heading);
  }
  return walk.outcome === "won";
}

Deno.test("a contest maze starts in a stall and ends in a central room with one entrance", async () => {
  const property = fc.property(anyContest, (options) => {
    const maze = generateMaze(options);
    const { width: x, height: y } = options.cells;
    assert.deepEqual(maze.start, [1, maze.height - 2]);
    const exits = AROUND.map(([dx, dy]) => isFloor(maze, 1 + dx, maze.height - 2 + dy));
    assert.deepEqual(exits, [true, false, false, false]);
    assert.deepEqual(maze.goals, [[x - 1, y - 1], [x + 1, y - 1], [x - 1, y + 1], [x + 1, y + 1]]);
    assert.ok(AROUND.every(([dx, dy]) => isFloor(maze, x + dx, y + dy)));
    const ring = AROUND.flatMap(([dx, dy]) =>
      [-1, 1].map((aside) => isFloor(maze, x + 2 * dx + aside * dy, y + 2 * dy + aside * dx))
    );
    assert.equal(ring.filter(Boolean).length, 1);
    const { floor, reachable } = measureMaze(maze);
    assert.equal(reachable, floor);
  });
  await fc.assert(property, seeded(400));
});

Deno.test("no wall follower solves a contest maze, though both solve a plain one", async () => {
  const property = fc.property(anyContest, fc.constantFrom(1, 3), (options, hand) => {
    assert.ok(!followerWins(generateMaze(options), hand));
    assert.ok(followerWins(generateMaze({ ...options, contest: false, braid: 0 }), hand));
  });
  await fc.assert(property, seeded(400));
});

Deno.test("unbraided, it has two loops, and a wall at every post but the centre", async () => {
  const property = fc.property(anyContest, (options) => {
    const maze = generateMaze({ ...options, braid: 0 });
    assert.equal(measureMaze(maze).loops, 2);
    const barePosts = [];
    for (let y = 2; y < maze.height; y += 2) {
      for (let x = 2; x < maze.width; x += 2) {
        if (AROUND.every(([dx, dy]) => isFloor(maze, x + dx, y + dy))) barePosts.push([x, y]);
      }
    }
    assert.deepEqual(barePosts, [[options.cells.width, options.cells.height]]);
  });
  await fc.assert(property, seeded());
});
