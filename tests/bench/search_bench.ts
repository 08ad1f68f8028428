import assert from "node:assert/strict";
import { generateMaze } from "../../lib/maze/generate.ts";
import { countSearch } from "../../lib/maze/search/search.ts";
import { type Benchmark, type Result, timeFunctions } from "./harness.ts";
import { loadPeer, matrixOf, ms } from "./peers.ts";

async function aStar(): Promise<Result[]> {
  const { Grid, AStarFinder } = await loadPeer("pathfinding");
  return [0, 0.5].map((braid) => {
    const maze = generateMaze({ seed: "bench", braid, size: { width: 1001, height: 1001 } });
    const matrix = matrixOf(maze);
    const sides = [
      () => countSearch(maze, { algorithm: "astar" }).route!.moves,
      () =>
        new AStarFinder().findPath(...maze.start, ...maze.goals[0], new Grid(matrix)).length - 1,
    ];
    assert.equal(sides[0](), sides[1]());
    const [ours, theirs] = timeFunctions(sides);
    return {
      name: `astar with its counts, 1001x1001, braid ${braid}`,
      value: theirs / ours,
      unit: "times as fast as pathfinding's A*",
      atLeast: 5,
      detail: `tauler ${ms(ours)}; pathfinding ${ms(theirs)}`,
    };
  });
}

export const benchmarks: Record<string, Benchmark> = { aStar };
