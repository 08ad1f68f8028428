import assert from "node:assert/strict";
import { MAZE_ALGORITHMS } from "../../../../lib/maze/generators/names.ts";
import * as fc from "fast-check";
import type { Move } from "../../../../lib/direction.ts";
import { solveMaze } from "../../../../lib/maze/solve.ts";
import type { Agent, MazeView } from "../../../../lib/simulate/agent.ts";
import { simulate, simulateRuns } from "../../../../lib/simulate/simulate.ts";
import { drawnMaze } from "../../../support/drawn_maze.ts";
import { seeded } from "../../../support/fuzz.ts";
import { onMaze, square } from "../support.ts";

const STEPS: [Move, number, number][] = [["w", 0, -1], ["d", 1, 0], ["s", 0, 1], ["a", -1, 0]];

/** Any scatter of walls, with rooms, loops, open edges and goals that cannot be reached. */
const anyMaze = fc.record({
  width: fc.integer({ min: 2, max: 12 }),
  tiles: fc.array(fc.noBias(fc.constantFrom(..."##.....")), { minLength: 120, maxLength: 120 }),
  ends: fc.uniqueArray(fc.noBias(fc.nat(119)), { minLength: 2, maxLength: 3 }),
}).filter(({ width, ends }) => ends.every((end) => end < 120 - 120 % width))
  .map(({ width, tiles, ends }) => {
    const text = tiles.map((tile, at) => at === ends[0] ? "P" : ends.includes(at) ? "@" : tile);
    return drawnMaze(...text.join("").match(new RegExp(`.{${width}}`, "g"))!);
  });

Deno.test("the random agent needs n² moves along a corridor closed behind it", () => {
  for (const n of [1, 3, 10]) {
    const corridor = drawnMaze(`P${".".repeat(n - 1)}@`);
    const [row] = simulate(onMaze(corridor, ["random"], { runs: 4000 }));
    assert.equal(row.wins, 4000);
    assert.ok(row.meanMovesLow! <= n * n && n * n <= row.meanMovesHigh!, JSON.stringify(row));
    assert.ok(row.meanMovesHigh! - row.meanMovesLow! < 0.06 * n * n);
  }
});

Deno.test("the wall follower wins every loop-free maze, and the optimal agent takes the optimum", () => {
  const runs = [...simulateRuns({
    game: "maze",
    agents: ["wall-follower", "optimal"],
    algorithms: MAZE_ALGORITHMS,
    sizes: [square(5), { width: 16, height: 11 }, square(20)],
    runs: 15,
    seed: "test",
  })];
  assert.equal(runs.length, 2 * MAZE_ALGORITHMS.length * 3 * 15);
  for (const run of runs) {
    assert.equal(run.outcome, "won");
    assert.ok(run.agent === "optimal" ? run.moves === run.optimum : run.moves! >= run.optimum!);
  }
});

Deno.test("the wall follower gives up after one round when the goal is on an island", () => {
  const island = drawnMaze("P......", ".#####.", ".#...#.", ".#.@.#.", ".##.##.", ".......");
  const [follower, tremaux] = simulateRuns(onMaze(island, ["wall-follower", "tremaux"]));
  assert.deepEqual([follower.outcome, follower.moves], ["gave-up", 22]);
  assert.equal(tremaux.outcome, "won");
});

Deno.test("the wall follower finds a wall when it starts in the open", () => {
  const room = drawnMaze(".....", ".....", "..P..", ".....", "....@");
  const [run] = simulateRuns(onMaze(room, ["wall-follower"]));
  assert.deepEqual([run.outcome, run.moves], ["won", 8]);
});

Deno.test("an agent that is walled in gives up without a move", () => {
  const agents = ["optimal", "random", "wall-follower", "tremaux", "flood-fill"] as const;
  const runs = [...simulateRuns(onMaze(drawnMaze("P#@"), agents))];
  assert.deepEqual(
    runs.map(({ outcome, moves, optimum }) => [outcome, moves, optimum]),
    agents.map(() => ["gave-up", 0, null]),
  );
});

Deno.test("Trémaux wins whenever there is a way, walking no passage more than twice", async () => {
  await fc.assert(
    fc.property(anyMaze, (maze) => {
      const [tremaux, follower] = simulateRuns(onMaze(maze, ["tremaux", "wall-follower"]));
      const { width, tiles } = maze;
      const passages = tiles.reduce((sum, tile, at) => {
        const right = (at + 1) % width > 0 && tiles[at + 1] === 0;
        return tile === 0 ? sum + Number(right) + Number(tiles[at + width] === 0) : sum;
      }, 0);
      assert.equal(tremaux.outcome, solveMaze(maze) ? "won" : "gave-up");
      assert.ok(tremaux.moves! <= 2 * passages);
      assert.notEqual(follower.outcome, "capped");
    }),
    seeded(),
  );
});

Deno.test("Trémaux walks every passage exactly twice before it gives up", () => {
  const runs = simulateRuns(onMaze(drawnMaze("P..#@", "...##"), ["tremaux"], { runs: 20 }));
  assert.deepEqual(new Set([...runs].map(({ moves }) => moves)), new Set([2 * 7]));
});

/** The method as books give it: a whole flood before every move. It has only a player's view. */
const plainFloodFill: Agent<MazeView> = () => ({ goals, position: [x, y], tileAt }) => {
  const distances = new Map(goals.map((goal) => [`${goal}`, 0]));
  for (const [tile, distance] of distances) {
    const [fromX, fromY] = tile.split(",").map(Number);
    for (const [, dx, dy] of STEPS) {
      const next = `${fromX + dx},${fromY + dy}`;
      if (tileAt(fromX + dx, fromY + dy) === "wall" || distances.has(next)) continue;
      distances.set(next, distance + 1);
    }
  }
  const here = distances.get(`${x},${y}`)!;
  return STEPS.find(([, dx, dy]) => distances.get(`${x + dx},${y + dy}`) === here - 1)?.[0] ?? null;
};

Deno.test("flood-fill moves exactly as a whole flood before every move would", async () => {
  await fc.assert(
    fc.property(anyMaze, (maze) => {
      const [quick, plain] = simulateRuns(onMaze(maze, ["flood-fill", plainFloodFill]));
      assert.deepEqual([quick.outcome, quick.moves], [plain.outcome, plain.moves]);
      assert.equal(quick.outcome, solveMaze(maze) ? "won" : "gave-up");
    }),
    seeded(150),
  );
  const [quick, plain] = simulate({
    game: "maze",
    agents: ["flood-fill", plainFloodFill],
    sizes: [square(17)],
    runs: 15,
    seed: "test",
  });
  assert.deepEqual({ ...quick, agent: "" }, { ...plain, agent: "" });
});
