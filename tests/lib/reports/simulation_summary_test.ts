import assert from "node:assert/strict";
import type { Combination } from "../../../formats/runs/rows.ts";
import { RunTotals } from "../../../lib/simulate/run_totals.ts";
import { lookWith } from "../../../lib/terminal/style.ts";
import { simulationLines } from "../../../lib/reports/simulation_summary.ts";

function row(combination: Partial<Combination>, wins: number, runs: number) {
  const tally = new RunTotals({ game: "mines", maxMoves: 1e6, seed: "1", ...combination });
  for (let run = 1; run <= runs; run++) {
    tally.add(run, { outcome: run <= wins ? "won" : "lost", moves: 1000 + run % 2, optimum: 1 });
  }
  return tally.summary();
}

const lines = (...rows: ReturnType<typeof row>[]) =>
  simulationLines({ rows, pooled: null, worst: [] }, lookWith(false, true));

Deno.test("a rate that is nearly all or nearly none is not rounded to it", () => {
  const table = lines(row({ mines: 1 }, 9999, 10_000), row({ mines: 2 }, 1, 10_000));
  assert.match(table[3], / 99\.99% {2}99\.9–99\.998 +1,000\.5 {2}±0\.0 +1,001$/);
  assert.match(table[4], / 0\.01% {2}0\.002–0\.1 /);
});

Deno.test("the cap is a column only where nothing else tells the rows apart", () => {
  const heading = (other: Partial<Combination>) =>
    lines(row({ size: "9x9" }, 1, 2), row({ size: "9x9", maxMoves: 5e6, ...other }, 1, 2))[2];
  assert.match(heading({ size: "999x999" }), /^size +win rate/);
  assert.match(heading({}), /^max moves +win rate/);
});

Deno.test("rows with different numbers of runs show them, and controls in names are spelled out", () => {
  const table = lines(
    row({ agent: "a\x1b", seed: "\x07" }, 1, 2),
    row({ agent: "b", seed: "\x07" }, 1, 3),
  );
  assert.equal(table[0], "mines, seed \\x07");
  assert.match(table[2], /^agent +runs /);
  assert.match(table[3], /^a\\x1b +2 /);
});
