import assert from "node:assert/strict";
import { readRuns } from "../../../formats/runs/read.ts";
import type { RunRow } from "../../../formats/runs/rows.ts";
import { runsCsvWriter } from "../../../formats/runs/write.ts";
import { generateMaze } from "../../../lib/maze/generate.ts";
import { simulationLines } from "../../../lib/reports/simulation_summary.ts";
import type { Agent } from "../../../lib/simulate/agent.ts";
import { MAZE_AGENTS } from "../../../lib/simulate/agents/table.ts";
import { simulate, simulateRuns } from "../../../lib/simulate/simulate.ts";
import { summarizeRuns } from "../../../lib/simulate/summarize.ts";
import { lookWith } from "../../../lib/terminal/style.ts";
import { bytesOf, ROOT } from "../../support/tauler.ts";
import { onMaze, square } from "./support.ts";

const fixture = (name: string) => Deno.readFileSync(`${ROOT}tests/fixtures/runs/${name}`);
const MICE: RunRow[] = await Array.fromAsync(readRuns([fixture("mice1.jsonl")]));

Deno.test("the runs of mice and of crashes open, and survive CSV under one header", async () => {
  const csv = MICE.map(runsCsvWriter({ mouse: true, crashes: true })).join("");
  assert.deepEqual(bytesOf(csv), fixture("mice1.csv"));
  assert.deepEqual(await Array.fromAsync(readRuns([bytesOf(csv)])), MICE);
  assert.deepEqual(
    await Array.fromAsync(readRuns([bytesOf(MICE.map(runsCsvWriter()).join(""))])),
    MICE,
  );
});

Deno.test("a mouse's run that has lost one of its figures is refused", async () => {
  const line = JSON.stringify({ ...MICE[1], score: undefined });
  await assert.rejects(Array.fromAsync(readRuns([bytesOf(line)])), /"score" is missing/);
});

Deno.test("pooling by agent gives its totals, its means and its worst boards", async () => {
  const summary = await summarizeRuns(MICE, { by: ["agent"] });
  const { file, maxMoves, runs, crashed, meanOverOptimum, meanScore, meanBestTurns } =
    summary.pooled![1];
  assert.deepEqual(
    [file, maxMoves, runs, crashed, meanOverOptimum, meanScore, meanBestTurns],
    [undefined, 10890, 3, 1, 2.5, 900.15, 45],
  );
  assert.deepEqual(simulationLines(summary, lookWith(false, false)).slice(-5), [
    "agent    worst boards  result",
    "tremaux  a.txt         4.00x the optimum",
    "./mouse  c.txt         crashed",
    "         b.txt         3.00x the optimum",
    "         a.txt         2.00x the optimum",
  ]);
  await assert.rejects(summarizeRuns(MICE, { by: ["braid"] }), /no braid to sum up by/);
});

Deno.test("pooled figures are those of the runs themselves, without boards that failed", async () => {
  const sizes = [3, 7, 11].map(square);
  const runs = [...simulateRuns({ game: "maze", agents: ["tremaux"], sizes, runs: 20, seed: "1" })];
  const [pool] = (await summarizeRuns(runs, { by: ["agent"] })).pooled!;
  const played = runs.filter((row) => row.outcome === "won");
  const moves = played.map((row) => row.moves!).sort((a, b) => a - b);
  const ratios = played.reduce((sum, row) => sum + row.moves! / row.optimum!, 0);
  assert.deepEqual([pool.runs, pool.error, pool.medianMoves], [
    40,
    undefined,
    (moves[19] + moves[20]) / 2,
  ]);
  assert.ok(Math.abs(pool.meanOverOptimum! - ratios / 40) < 1e-12);
  const bySize = (await summarizeRuns(runs, { by: ["size"] })).pooled!;
  assert.deepEqual(bySize.map((row) => row.error !== undefined), [true, false, false]);
});

Deno.test("with keepGoing, an agent that throws loses only its run", () => {
  const clumsy: Agent = () => ({ moves }) => moves < 2 ? "w" : "up" as never;
  const rows = [
    ...simulateRuns({ game: "maze", agents: [clumsy], runs: 2, seed: "1", keepGoing: true }),
  ];
  const crash = ["crashed", 2, 'made an illegal move, "up"'];
  assert.deepEqual(rows.map(({ outcome, moves, reason }) => [outcome, moves, reason]), [
    crash,
    crash,
  ]);
});

Deno.test("a built-in agent without chance walks a level once, and one with chance every time", () => {
  const originals = { ...MAZE_AGENTS };
  const walks = { "flood-fill": 0, "tremaux": 0 };
  try {
    for (const name of ["flood-fill", "tremaux"] as const) {
      MAZE_AGENTS[name] = (run) => (walks[name]++, originals[name](run));
    }
    const rows = simulate(
      onMaze(generateMaze({ seed: "1" }), ["flood-fill", "tremaux"], { runs: 30 }),
    );
    assert.deepEqual([rows[0].wins, walks], [30, { "flood-fill": 1, "tremaux": 30 }]);
  } finally {
    Object.assign(MAZE_AGENTS, originals);
  }
});
