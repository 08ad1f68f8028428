import assert from "node:assert/strict";
import { join } from "node:path";
import type { Position } from "../../formats/geometry.ts";
import type { Maze } from "../../formats/maze/maze.ts";
import { readMazes } from "../../formats/maze/read.ts";
import { readScenarios } from "../../formats/maze/scenarios.ts";
import { generateMaze } from "../../lib/maze/generate.ts";
import { MAZE_ALGORITHMS, type MazeAlgorithm } from "../../lib/maze/generators/names.ts";
import { measureMaze } from "../../lib/maze/measure.ts";
import { answerScenarios } from "../../lib/maze/scenarios.ts";
import { solveMaze } from "../../lib/maze/solve.ts";
import { type Benchmark, MissingPeer, type Result, timeFunctions } from "./harness.ts";
import { loadPeer, matrixOf, ms } from "./peers.ts";

const SIDE = 1001;
/** `pathfinding` is timed on this many of the problems, spread evenly over the file. */
const SAMPLED_PROBLEMS = 40;

function mazeOf(algorithm: MazeAlgorithm, width = SIDE, height = width) {
  return generateMaze({ seed: "bench", algorithm, size: { width, height } });
}

function pathLength(path: Position[]): number {
  return path.slice(1)
    .reduce((length, [x, y], at) => length + Math.hypot(x - path[at][0], y - path[at][1]), 0);
}

async function solveInProcess(): Promise<Result[]> {
  const { Grid, AStarFinder, BreadthFirstFinder } = await loadPeer("pathfinding");
  const maze = mazeOf("backtracker");
  const matrix = matrixOf(maze);
  const finders = [new AStarFinder(), new BreadthFirstFinder()].map((finder) => () =>
    finder.findPath(...maze.start, ...maze.goals[0], new Grid(matrix)).length - 1
  );
  for (const find of finders) assert.equal(find(), solveMaze(maze)!.moves);
  const [ours, aStar, breadthFirst] = timeFunctions([() => solveMaze(maze), ...finders]);
  return [{
    name: `solving ${SIDE}x${SIDE}`,
    value: Math.min(aStar, breadthFirst) / ours,
    unit: "times as fast as pathfinding",
    atLeast: 25,
    detail: `tauler ${ms(ours)}; its A* ${ms(aStar)}, its breadth-first ${ms(breadthFirst)}`,
  }];
}

async function generating(): Promise<Result[]> {
  const { Map: { EllerMaze } } = await loadPeer("rot-js");
  const theirEller = (): Maze => {
    const tiles = new Uint8Array(SIDE * SIDE);
    new EllerMaze(SIDE, SIDE).create((x: number, y: number, tile: number) => {
      tiles[y * SIDE + x] = tile;
    });
    return { width: SIDE, height: SIDE, tiles, start: [1, 1], goals: [] };
  };
  const makers = [() => mazeOf("eller"), () => mazeOf("backtracker"), theirEller];
  for (const make of makers) {
    const { reachable, loops } = measureMaze(make());
    assert.deepEqual({ reachable, loops }, { reachable: 2 * (SIDE >> 1) ** 2 - 1, loops: 0 });
  }
  const [eller, backtracker, theirs] = timeFunctions(makers, { runs: 15 });
  return ([["eller", eller, 3], ["backtracker", backtracker, 1.5]] as const)
    .map(([algorithm, ours, atLeast]) => ({
      name: `generating ${SIDE}x${SIDE} by ${algorithm}`,
      value: theirs / ours,
      unit: "times as fast as rot-js's EllerMaze",
      atLeast,
      detail: `tauler ${ms(ours)}; rot-js ${ms(theirs)}`,
    }));
}

async function readBenchmarkSet() {
  const samples = Deno.env.get("TAULER_SAMPLES");
  if (!samples) {
    throw new MissingPeer(
      "needs Moving AI's maze512-32-9.map and its .scen in $TAULER_SAMPLES/movingai",
    );
  }
  const path = join(samples, "movingai", "maze512-32-9.map");
  const map = (await readMazes(Deno.readFileSync(path))).levels[0].maze!;
  return { map, problems: readScenarios(Deno.readFileSync(`${path}.scen`), { map }).scenarios };
}

async function scenarios(): Promise<Result[]> {
  const peer = await loadPeer("pathfinding");
  const { map, problems } = await readBenchmarkSet();
  const answer = () => [...answerScenarios(map, problems)];
  assert.ok(answer().every(({ matches }) => matches));
  const [ours] = timeFunctions([answer]);

  const stride = Math.floor(problems.length / SAMPLED_PROBLEMS);
  const sample = problems.filter((_, at) => at % stride === stride >> 1);
  const grid = new peer.Grid(map.width, map.height, matrixOf(map));
  const options = {
    diagonalMovement: peer.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: peer.Heuristic.octile,
  };
  // A search spoils its grid. Copying a fresh one is left out of the time, in the peer's favour.
  const finders = ["JumpPointFinder", "AStarFinder", "BiAStarFinder"].map((name) => {
    let seconds = 0;
    const isCorrect = sample.every(({ start, goal, expected, tolerance }) => {
      const fresh = grid.clone();
      const began = performance.now();
      const path = new peer[name](options).findPath(...start, ...goal, fresh);
      seconds += (performance.now() - began) / 1000;
      return Math.abs(pathLength(path) - expected) <= tolerance;
    });
    return { name, seconds: isCorrect ? seconds / sample.length * problems.length : Infinity };
  });
  const [best] = finders.toSorted((a, b) => a.seconds - b.seconds);
  assert.ok(best.seconds < Infinity, "no finder of pathfinding gave the published lengths");
  return [{
    name: `the ${problems.length} problems of maze512-32-9`,
    value: best.seconds / ours,
    unit: "times as fast as pathfinding",
    atLeast: 20,
    detail: `tauler ${ms(ours)} with its preparation; ${best.name} ${best.seconds.toFixed(1)} s, ` +
      `scaled up from ${sample.length} problems`,
  }];
}

/** Sixteen times the tiles take 16 times as long if time is linear, and 256 if it is quadratic. */
function growth(): Result[] {
  const shapes = { square: [[251, 251], [1001, 1001]], thin: [[5, 12_501], [5, 200_001]] };
  return Object.entries(shapes).map(([shape, sizes]) => {
    const ratios = MAZE_ALGORITHMS.map((algorithm) => {
      const makers = sizes.map(([width, height]) => () => mazeOf(algorithm, width, height));
      const [small, large] = timeFunctions(makers, { runs: 3 });
      return { algorithm, ratio: large / small };
    });
    return {
      name: `the worst algorithm on a ${shape} maze of 16 times the tiles`,
      value: Math.max(...ratios.map(({ ratio }) => ratio)),
      unit: "times the time",
      atMost: 64,
      detail: ratios.map(({ algorithm, ratio }) => `${algorithm} ${ratio.toFixed(0)}`).join(", "),
    };
  });
}

export const benchmarks: Record<string, Benchmark> = {
  "solving beside pathfinding": solveInProcess,
  "generating beside rot-js": generating,
  "Moving AI problems beside pathfinding": scenarios,
  "growth of the generators": growth,
};
