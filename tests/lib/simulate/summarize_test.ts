import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { RunRow } from "../../../formats/runs/rows.ts";
import type { Experiment } from "../../../lib/simulate/experiment.ts";
import { simulate, simulateRuns } from "../../../lib/simulate/simulate.ts";
import { summarizeRuns } from "../../../lib/simulate/summarize.ts";
import { seeded } from "../../support/fuzz.ts";
import { square } from "./support.ts";

const EXPERIMENT: Experiment = {
  game: "maze",
  agents: ["random", "tremaux"],
  sizes: [square(7), square(3), square(9)],
  runs: 13,
  maxMoves: 200,
  seed: "1",
};

const shard = (share: number, shares: number) => [
  ...simulateRuns({ ...EXPERIMENT, shard: [share, shares] }),
];

Deno.test("any number of shards, in any order, summarize to the whole, error rows included", async () => {
  const rows = simulate(EXPERIMENT);
  assert.equal(rows.filter((row) => row.error).length, 2);
  const orders = fc.integer({ min: 1, max: 16 }).chain((length) =>
    fc.shuffledSubarray(Array.from({ length }, (_, at) => at + 1), { minLength: length })
  );
  const { worst } = await summarizeRuns(simulateRuns(EXPERIMENT));
  await fc.assert(
    fc.asyncProperty(orders, async (order) => {
      const joined = await summarizeRuns(order.flatMap((share) => shard(share, order.length)));
      assert.equal(
        JSON.stringify(joined),
        JSON.stringify({ rows, pooled: null, worst, problems: [] }),
      );
    }),
    seeded(25),
  );
});

Deno.test("missing and repeated runs are told as ranges, and a repeat counts once", async () => {
  const { rows, problems } = await summarizeRuns([shard(1, 4), shard(3, 4), shard(3, 4)].flat());
  assert.deepEqual(problems[0].missing, [[4, 6], [10, 13]]);
  assert.deepEqual(problems[0].repeated, [[7, 9]]);
  assert.equal(rows[0].runs, 6);
});

Deno.test("a board that fails midway voids its combination, with the earliest error", async () => {
  const runs = shard(1, 1).filter(({ agent, size }) => agent === "random" && size === "7x7");
  const failing = (run: number): RunRow => (
    { ...runs[run - 1], outcome: "error", moves: null, error: `no board ${run}` }
  );
  const whole = await summarizeRuns([...runs.slice(0, 3), failing(4)]);
  assert.deepEqual([whole.rows[0].runs, whole.rows[0].error, whole.problems], [
    0,
    "no board 4",
    [],
  ]);
  assert.deepEqual(
    await summarizeRuns([runs[7], failing(9), ...runs.slice(0, 3), failing(4)]),
    whole,
  );
});

Deno.test("runs of other seeds stay apart, and a huge run number costs nothing", async () => {
  const [row] = shard(1, 1);
  const most = Number.MAX_SAFE_INTEGER;
  const { rows, problems } = await summarizeRuns([row, {
    ...row,
    seed: "2",
    runs: most,
    run: most,
  }]);
  assert.deepEqual(rows.map(({ seed }) => seed), ["1", "2"]);
  assert.deepEqual(problems[1].missing, [[1, most - 1]]);
});
