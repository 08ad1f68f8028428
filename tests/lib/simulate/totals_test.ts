import assert from "node:assert/strict";
import * as fc from "fast-check";
import { meanInterval, rateInterval } from "../../../lib/simulate/intervals.ts";
import { RunTotals } from "../../../lib/simulate/run_totals.ts";
import { seeded } from "../../support/fuzz.ts";

function summaryOfWins(moves: number[]) {
  const totals = new RunTotals({ game: "maze", maxMoves: 1e9, seed: "" });
  moves.forEach((moves, at) => totals.add(at + 1, { outcome: "won", moves, optimum: 0 }));
  return totals.summary();
}

const near = (got: number, wanted: number, within: number) =>
  assert.ok(Math.abs(got - wanted) <= within, `${got} is not ${wanted}`);

Deno.test("the ends of Wilson's interval are the rates that lie 1.96 deviations away", () => {
  for (const [wins, runs] of [[1, 29], [81, 263], [999, 1000]]) {
    const deviations = rateInterval(wins, runs).map((rate) =>
      (wins / runs - rate) / Math.sqrt(rate * (1 - rate) / runs)
    );
    near(deviations[0], 1.959964, 1e-6);
    near(deviations[1], -1.959964, 1e-6);
  }
  assert.equal(rateInterval(0, 20)[0], 0);
  assert.equal(rateInterval(20, 20)[1], 1);
});

Deno.test("the mean's interval holds 95% of Student's distribution", () => {
  for (const degrees of [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 30, 999]) {
    const t = meanInterval(100, degrees + 1, degrees + 1)[1] - 100;
    // With t = sqrt(degrees) tan(angle), the density is cos(angle)^(degrees - 1).
    const area = (end: number) =>
      Array.from({ length: 4000 }, (_, at) => Math.cos((at + 0.5) * end / 4000) ** (degrees - 1))
        .reduce((sum, height) => sum + height * end, 0);
    near(area(Math.atan(t / Math.sqrt(degrees))) / area(Math.PI / 2), 0.95, 1e-6);
  }
});

Deno.test("the figures are those of the plain formulas, to the bit in any order of the runs", async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(1e9), { minLength: 2, maxLength: 60 }), (moves) => {
      const row = summaryOfWins(moves);
      const sorted = moves.toSorted((a, b) => a - b);
      const { length } = moves;
      const mean = moves.reduce((a, b) => a + b) / length;
      const variance = moves.reduce((sum, one) => sum + (one - mean) ** 2, 0) / (length - 1);
      assert.equal(row.medianMoves, (sorted[length - 1 >> 1] + sorted[length >> 1]) / 2);
      assert.equal(row.meanMoves, mean);
      near(row.meanMovesHigh!, meanInterval(mean, variance, length)[1], 1e-4);
      assert.deepEqual(summaryOfWins(sorted), row);
    }),
    seeded(),
  );
});

Deno.test("one win has a mean and no interval, and none has neither", () => {
  const { meanMoves, meanMovesLow, medianMoves } = summaryOfWins([7]);
  assert.deepEqual([meanMoves, meanMovesLow, medianMoves], [7, null, 7]);
  assert.equal(summaryOfWins([]).meanMoves, null);
});
