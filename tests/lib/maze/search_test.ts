import assert from "node:assert/strict";
import * as fc from "fast-check";
import { generateMaze } from "../../../lib/maze/generate.ts";
import { countSearch, searchMaze, traceSearch } from "../../../lib/maze/search/search.ts";
import { SEARCH_NAMES } from "../../../lib/maze/search/options.ts";
import { solveMaze } from "../../../lib/maze/solve.ts";
import { positionsAlong } from "../../../lib/direction.ts";
import { drawnMaze, isFloor } from "../../support/drawn_maze.ts";
import { seeded } from "../../support/fuzz.ts";
import { playableMazes } from "../../support/small_mazes.ts";

const conventions = fc.constantFrom("berkeley", "cs50");

function run(maze, options) {
  const search = searchMaze(maze, options);
  const steps = [];
  let next = search.next();
  for (; !next.done; next = search.next()) steps.push(next.value);
  return { steps, ...next.value };
}

/** A search as a student of either course would write it, with lists and no thought for speed. */
function studentSearch(maze, algorithm, convention) {
  const isCs50 = convention === "cs50";
  const sideways = isCs50 ? [[-1, 0], [1, 0]] : [[1, 0], [-1, 0]];
  const h = ({ at: [x, y] }) =>
    Math.min(...maze.goals.map(([toX, toY]) => Math.abs(toX - x) + Math.abs(toY - y)));
  const priority = { astar: (node) => node.g + h(node), greedy: h }[algorithm];
  const frontier = [{ at: maze.start, g: 0 }];
  const visits: string[] = [];
  let maxFrontier = 1;
  while (frontier.length > 0) {
    if (priority) frontier.sort((a, b) => priority(a) - priority(b));
    const node = algorithm === "dfs" ? frontier.pop() : frontier.shift();
    if (h(node) === 0) {
      return { visits: isCs50 ? [...visits, `${node.at}`] : visits, maxFrontier, moves: node.g };
    }
    if (visits.includes(`${node.at}`)) continue;
    visits.push(`${node.at}`);
    for (const [dx, dy] of [[0, -1], [0, 1], ...sideways]) {
      const next = { at: [node.at[0] + dx, node.at[1] + dy], g: node.g + 1 };
      if (!isFloor(maze, ...next.at) || visits.includes(`${next.at}`)) continue;
      const waiting = isCs50 ? frontier.findIndex(({ at }) => `${at}` === `${next.at}`) : -1;
      if (waiting >= 0 && (algorithm !== "astar" || frontier[waiting].g <= next.g)) continue;
      if (waiting >= 0) frontier.splice(waiting, 1);
      frontier.push(next);
    }
    maxFrontier = Math.max(maxFrontier, frontier.length);
  }
  return { visits, maxFrontier, moves: undefined };
}

Deno.test("a search expands the same tiles in the same order as each course's own program", () => {
  const algorithms = fc.constantFrom("bfs", "dfs", "astar", "greedy");
  return fc.assert(
    fc.property(playableMazes, algorithms, conventions, (maze, algorithm, convention) => {
      const { steps, maxFrontier, route } = run(maze, { algorithm, convention });
      const visits = steps.map(({ position }) => `${position}`);
      assert.deepEqual(
        { visits, maxFrontier, moves: route?.moves },
        studentSearch(maze, algorithm, convention),
      );
    }),
    seeded(1500),
  );
});

Deno.test("every search finds a true route just when the solver does, and expands no tile twice", () => {
  return fc.assert(
    fc.property(playableMazes, conventions, (maze, convention) => {
      const best = solveMaze(maze);
      for (const algorithm of SEARCH_NAMES) {
        const { steps, ...result } = run(maze, { algorithm, convention });
        const { order, options: _, ...traced } = traceSearch(maze, { algorithm, convention });
        assert.deepEqual([traced, countSearch(maze, { algorithm, convention })], [result, result]);
        assert.equal(order.filter(Boolean).length, steps.length);
        assert.equal(result.expanded, steps.length);
        const { route, shortest } = result;
        assert.equal(shortest, best && route.moves === best.moves);
        if (!best) continue;
        if (algorithm !== "dfs" && algorithm !== "greedy") assert.ok(shortest, algorithm);
        const walked = [...positionsAlong(maze.start, route.path)];
        assert.ok(walked.every((tile) => isFloor(maze, ...tile)));
        assert.deepEqual(walked.at(-1), route.goal);
        assert.ok(maze.goals.some((goal) => `${goal}` === `${route.goal}`));
      }
    }),
    seeded(400),
  );
});

Deno.test("A* stays shortest with the straight-line guess, and within its weight above 1", () => {
  return fc.assert(
    fc.property(playableMazes, conventions, (maze, convention) => {
      const best = solveMaze(maze)?.moves;
      const moves = (options) =>
        run(maze, { algorithm: "astar", convention, ...options }).route?.moves;
      assert.equal(moves({ heuristic: "euclidean" }), best);
      assert.ok(best === undefined || moves({ weight: 2 }) <= 2 * best);
    }),
    seeded(),
  );
});

Deno.test("a weight of 0 makes A* breadth-first, and a high one makes it hasty", () => {
  const maze = generateMaze({ seed: "1", braid: 1 });
  const expanded = (weight) => run(maze, { algorithm: "astar", weight }).expanded;
  assert.equal(expanded(0), run(maze, { algorithm: "bfs" }).expanded);
  assert.ok(expanded(5) < expanded(1));
});

Deno.test("a step says where it came from, and how large the frontier is", () => {
  assert.deepEqual(run(drawnMaze(".P.@"), {}).steps, [
    { position: [1, 0], from: null, frontier: 2 },
    { position: [2, 0], from: [1, 0], frontier: 2 },
    { position: [0, 0], from: [1, 0], frontier: 1 },
  ]);
});

Deno.test("dead-end filling fills inwards from the tips, and then walks what is left", () => {
  const { steps } = run(drawnMaze("..P.@."), { algorithm: "dead-end" });
  assert.deepEqual(steps.map(({ position }) => position[0]), [0, 5, 1, 2, 3]);
});

Deno.test("a start on a goal is a route of no moves", () => {
  const maze = { ...drawnMaze("P.@"), start: [2, 0] };
  for (const algorithm of SEARCH_NAMES) assert.equal(run(maze, { algorithm }).route.path, "");
});

Deno.test("an option that is unknown, or that does not apply, is refused at the call", () => {
  const maze = drawnMaze("P.@");
  for (
    const [options, message] of [
      [{ algorithm: "toString" }, /no search algorithm/],
      [{ convention: "mit" }, /no convention/],
      [{ algorithm: "astar", heuristic: "octile" }, /no heuristic/],
      [{ algorithm: "astar", weight: NaN }, /weight must be/],
      [{ algorithm: "greedy", weight: 2 }, /weight does not apply to greedy/],
      [{ heuristic: "euclidean" }, /heuristic does not apply to bfs/],
    ]
  ) assert.throws(() => searchMaze(maze, options), message);
  assert.throws(() => searchMaze(drawnMaze("P..")), /needs a start and a goal/);
});

Deno.test("a long search tells of its progress as it goes", () => {
  const maze = generateMaze({ seed: "1", size: { width: 1001, height: 1001 }, algorithm: "prim" });
  for (const search of [countSearch, traceSearch]) {
    const reports: number[] = [];
    const { expanded } = search(maze, { algorithm: "bfs" }, (tiles) => reports.push(tiles));
    const untold = reports.reduce((left, tiles) => left - tiles, expanded);
    assert.ok(reports.length > 1 && untold >= 0 && untold < reports[0], `${untold} are untold`);
  }
});
