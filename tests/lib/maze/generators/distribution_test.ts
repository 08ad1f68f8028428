import assert from "node:assert/strict";
import { generateMaze } from "../../../../lib/maze/generate.ts";
import type { MazeAlgorithm } from "../../../../lib/maze/generators/names.ts";
import { measureMaze } from "../../../../lib/maze/measure.ts";
import { isFloor } from "../../../support/drawn_maze.ts";

const UNIFORM = ["wilson", "aldous-broder"] as const;

function assertNear(actual: number, expected: number, margin: number, what: string) {
  assert.ok(Math.abs(actual - expected) <= margin, `${what}: ${actual}, not about ${expected}`);
}

/** How often each maze of 3x3 cells comes up. */
function tally(algorithm: MazeAlgorithm, draws: number): number[] {
  const counts = new Map<string, number>();
  for (let index = 1; index <= draws; index++) {
    const { tiles } = generateMaze({
      seed: "even",
      index,
      algorithm,
      cells: { width: 3, height: 3 },
    });
    counts.set(tiles.join(""), (counts.get(tiles.join("")) ?? 0) + 1);
  }
  return [...counts.values()];
}

function chiSquared(counts: number[]): number {
  const mean = counts.reduce((a, b) => a + b) / counts.length;
  return counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
}

/** With 191 degrees of freedom, an even draw passes this once in a thousand times. */
const MOST_CHI_SQUARED = 257;

for (const algorithm of UNIFORM) {
  Deno.test(`${algorithm} gives all 192 mazes of 3x3 cells evenly`, () => {
    const counts = tally(algorithm, 192 * 100);
    assert.equal(counts.length, 192);
    assert.ok(chiSquared(counts) < MOST_CHI_SQUARED, `chi-squared is ${chiSquared(counts)}`);
  });

  // In a uniform spanning tree of a long ladder, a rung is present with probability 1/√3.
  Deno.test(`${algorithm} stays uniform on a long, thin maze`, () => {
    const length = 50_000;
    const maze = generateMaze({ seed: "1", algorithm, cells: { width: 2, height: length } });
    const rungs = Array.from({ length }, (_, row) => isFloor(maze, 2, 2 * row + 1)).filter(Boolean);
    assertNear(rungs.length / length, 1 / Math.sqrt(3), 0.006, "the share of rungs");
  });
}

Deno.test("the same test tells that prim is not uniform", () => {
  assert.ok(chiSquared(tally("prim", 192 * 100)) > MOST_CHI_SQUARED);
});

Deno.test("each algorithm has its own share of dead ends", () => {
  const shares: Record<MazeAlgorithm, number> = {
    "backtracker": 0.1,
    "kruskal": 0.306,
    "prim": 0.356,
    "wilson": 0.295,
    "aldous-broder": 0.295,
    "eller": 0.295,
    "sidewinder": 0.277,
    "binary-tree": 0.25,
    "hunt-and-kill": 0.093,
    "growing-tree": 0.13,
    "division": 0.27,
  };
  const cells = { width: 300, height: 300 };
  for (const [algorithm, share] of Object.entries(shares) as [MazeAlgorithm, number][]) {
    const { deadEnds } = measureMaze(generateMaze({ seed: "1", algorithm, cells }));
    assertNear(deadEnds / 300 ** 2, share, 0.005, algorithm);
  }
});
