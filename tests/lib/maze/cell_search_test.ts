import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Position } from "../../../formats/geometry.ts";
import { FLOOR, type PlayableMaze, WALL } from "../../../formats/maze/maze.ts";
import { tilesOf } from "../../../formats/maze/thin/lattice.ts";
import { markCells } from "../../../lib/maze/cell_search.ts";
import { generateMaze } from "../../../lib/maze/generate.ts";
import { solveByTiles, solveMaze } from "../../../lib/maze/solve.ts";
import { seeded } from "../../support/fuzz.ts";

/** Any walls between cells inside a closed border, so with loops, sealed parts and tied goals. */
const thinMazes = fc.record({
  width: fc.integer({ min: 2, max: 9 }),
  height: fc.integer({ min: 1, max: 9 }),
  walls: fc.array(fc.constantFrom(0, 0, 0, 1, 2, 4, 8), { minLength: 81, maxLength: 81 }),
  ends: fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 2, maxLength: 5 }),
}).map(({ walls, ends, ...cells }): PlayableMaze => {
  const { width, height, tiles } = tilesOf(cells, Uint8Array.from(walls));
  tiles.fill(WALL, 0, width).fill(WALL, -width);
  for (let at = width; at < tiles.length; at += width) tiles.fill(WALL, at - 1, at + 1);
  const [start, ...goals] = ends
    .map(([x, y]): Position => [2 * (x % cells.width) + 1, 2 * (y % cells.height) + 1]);
  return { width, height, tiles, start, goals };
});

Deno.test("the search by cells finds the route of the search by tiles", () => {
  fc.assert(
    fc.property(thinMazes, (maze) => {
      assert.ok(markCells(maze));
      assert.deepEqual(solveMaze(maze), solveByTiles(maze));
    }),
    seeded(2000),
  );
});

Deno.test("a maze with any one tile changed still gets that route", () => {
  fc.assert(
    fc.property(thinMazes, fc.nat(), (maze, choice) => {
      maze.tiles[choice % maze.tiles.length] ^= WALL;
      for (const [x, y] of [maze.start, ...maze.goals]) maze.tiles[y * maze.width + x] = FLOOR;
      assert.deepEqual(solveMaze(maze), solveByTiles(maze));
    }),
    seeded(4000),
  );
});

Deno.test("so does a large maze, braided or not", () => {
  for (const braid of [0, 0.5, 1]) {
    const size = { width: 603, height: 401 };
    const maze = generateMaze({ seed: "cells", algorithm: "prim", size, braid });
    assert.ok(markCells(maze));
    assert.deepEqual(solveMaze(maze), solveByTiles(maze));
  }
});

Deno.test("so does a hall of posts, whose front outgrows the first queue", () => {
  const side = 801;
  const { width, height, tiles } = tilesOf(
    { width: side, height: side },
    new Uint8Array(side ** 2),
  );
  tiles.fill(WALL, 0, width).fill(WALL, -width);
  for (let at = width; at < tiles.length; at += width) tiles.fill(WALL, at - 1, at + 1);
  const maze: PlayableMaze = { width, height, tiles, start: [side, side], goals: [[1, 1]] };
  assert.ok(markCells(maze));
  assert.deepEqual(solveMaze(maze), solveByTiles(maze));
});
