import assert from "node:assert/strict";
import { generateMinefield } from "../../../../lib/minefield/generate/generate.ts";
import { solveMinefield } from "../../../../lib/minefield/solve/solve.ts";
import { simulate, simulateRuns } from "../../../../lib/simulate/simulate.ts";
import { square } from "../support.ts";

const base = { game: "mines", seed: "test" } as const;

Deno.test("the deducer wins every no-guess field, and the gambler walks the same way there", () => {
  const rows = simulate({
    ...base,
    agents: ["deducer", "gambler"],
    sizes: [square(9), { width: 30, height: 16 }],
    densities: [0.1, 0.2, 0.35],
    guarantees: ["no-guess"],
    runs: 25,
  });
  assert.deepEqual(rows.map((row) => row.wins), Array(12).fill(25));
  for (let at = 0; at < rows.length; at += 2) {
    assert.equal(rows[at].meanMoves, rows[at + 1].meanMoves);
  }
});

Deno.test("on blind fields the oracle wins the crossable ones, and the deducer those without a guess", () => {
  const size = square(7);
  const agents = ["oracle", "deducer", "gambler"] as const;
  const runs = [...simulateRuns({ ...base, agents, sizes: [size], mines: [8], runs: 300 })];
  const byRun = Map.groupBy(runs, ({ run }) => run);
  for (const [index, [oracle, deducer, gambler]] of byRun) {
    const field = generateMinefield({ seed: "test", index, size, mines: 8, guarantee: "none" });
    const { crossable, noGuess } = solveMinefield(field);
    assert.equal(oracle.outcome, crossable ? "won" : "gave-up");
    assert.equal(deducer.outcome, noGuess ? "won" : "gave-up");
    if (noGuess) assert.equal(gambler.outcome, "won");
  }
  const wins = agents.map((agent) =>
    runs.filter((r) => r.agent === agent && r.outcome === "won").length
  );
  assert.ok(wins[0] > wins[2] && wins[2] > wins[1] && wins[1] > 0, `${wins}`);
});

Deno.test("with one mine in a 2x2 field, a guess is right half of the time", () => {
  const agents = ["gambler", "random"] as const;
  const [gambler, random] = simulate({
    ...base,
    agents,
    sizes: [square(2)],
    mines: [1],
    runs: 2000,
  });
  assert.ok(gambler.winRateLow! < 1 / 2 && 1 / 2 < gambler.winRateHigh!);
  // The random agent may also step back, and then guesses anew: p = 1/4 + p/4.
  assert.ok(random.winRateLow! < 1 / 3 && 1 / 3 < random.winRateHigh!);
  assert.equal(random.wins + random.lost, 2000);
});

Deno.test("the gambler gives up rather than step on a certain mine", () => {
  const [row] = simulate({ ...base, agents: ["gambler"], sizes: [square(2)], mines: [2], runs: 3 });
  assert.deepEqual([row.gaveUp, row.lost], [3, 0]);
});
