import assert from "node:assert/strict";
import { shoot } from "../../../lib/carambola/shot.ts";
import type { Experiment } from "../../../lib/simulate/experiment.ts";
import { simulate, simulateRuns } from "../../../lib/simulate/simulate.ts";
import { drawnMaze } from "../../support/drawn_maze.ts";
import { textOf } from "../../support/tauler.ts";
import { onMaze, square } from "./support.ts";

Deno.test("the carambola rate and endings match an exact count over all red positions", () => {
  for (const [rows, columns] of [[5, 8], [5, 9], [7, 12]]) {
    const shots = [];
    for (let row = 1; row < rows - 1; row++) {
      for (let column = 1; column < columns - 1; column++) {
        shots.push(shoot({ rows, columns, white: [0, 0], red: [row, column] }));
      }
    }
    const exact = shots.filter((shot) => shot.carambola).length / shots.length;
    const met = shots.filter((shot) => shot.ending === "red").length / shots.length;
    const [row] = simulate({
      game: "carambola",
      sizes: [{ rows, columns }],
      runs: 5000,
      seed: "1",
    });
    const { red, corner, cushions } = row.endings!;
    assert.ok(row.winRateLow! <= exact && exact <= row.winRateHigh!, `${exact} ${row.winRate}`);
    assert.ok(Math.abs(red / 5000 - met) < 0.02);
    assert.equal(red + corner + cushions, 5000);
  }
});

Deno.test("a shot's moves are the ball's steps, and a longer one is capped", () => {
  const table = {
    game: "carambola",
    sizes: [{ rows: 3, columns: 9 }],
    runs: 200,
    seed: "1",
  } as const;
  assert.equal(simulate(table)[0].medianMoves, 7);
  const [capped] = simulate({ ...table, maxMoves: 6 });
  assert.ok(capped.wins === 0 && capped.capped > 0);
});

Deno.test("an agent's rows depend neither on its company nor on the rest of the sweep", () => {
  const base = { game: "maze", sizes: [square(9)], runs: 20, seed: "1" } as const;
  const crowd = [...simulateRuns({ ...base, agents: ["random", "tremaux"], braids: [0, 0.5] })];
  assert.deepEqual(
    [...simulateRuns({ ...base, agents: ["tremaux"], braids: [0.5] })],
    crowd.filter(({ agent, braid }) => agent === "tremaux" && braid === 0.5),
  );
  const optima = (name: string) =>
    crowd.filter(({ agent }) => agent === name).map((r) => r.optimum);
  assert.deepEqual(optima("random"), optima("tremaux"));
});

Deno.test("a combination that cannot be generated gets an error, and the rest go on", () => {
  const rows = simulate({
    game: "mines",
    agents: ["oracle"],
    sizes: [square(4)],
    mines: [15, 2, 2],
    runs: 5,
    seed: "1",
  });
  assert.deepEqual(rows.map(({ mines, runs }) => [mines, runs]), [[15, 0], [2, 5]]);
  assert.match(rows[0].error!, /room for 14 mines/);
  assert.deepEqual([rows[0].winRate, rows[1].error], [null, undefined]);
});

Deno.test("a wrong experiment is refused before any run", () => {
  const good = { game: "maze", agents: ["optimal"], seed: "1" };
  const own = () => () => null;
  const wrongs: [object, RegExp][] = [
    [{ game: "chess" }, /game is maze, mines or carambola/],
    [{ seed: 1 }, /needs a seed/],
    [{ runs: 0 }, /runs must be a whole number/],
    [{ maxMoves: 1.5 }, /maxMoves must be a whole number/],
    [{ shard: [3, 2] }, /no shard 3 of 2/],
    [{ agents: [] }, /no agent is given/],
    [{ agents: ["gambler"] }, /no agent "gambler" for this game/],
    [{ agents: ["toString"] }, /no agent "toString"/],
    [{ agents: [own, own] }, /two agents are named "own"/],
    [{ agents: [{ name: "bot" }] }, /must be a function/],
    [{ algorithms: ["magic"] }, /no maze algorithm "magic"/],
    [{ sizes: [] }, /at least one value/],
    [{ braids: Array(1000).fill(0), sizes: Array(101).fill(square(5)) }, /101,000 combinations/],
    [onMaze(drawnMaze("P@"), ["optimal"], { braids: [0] }), /no algorithm, size or braid/],
    [onMaze(drawnMaze("P."), ["optimal"]), /needs a start and a goal/],
    [{ game: "mines", agents: ["oracle"], mines: [1], densities: [0.1] }, /given twice/],
    [{ game: "mines", agents: ["oracle"], guarantees: ["luck"] }, /no guarantee "luck"/],
  ];
  for (const [wrong, message] of wrongs) {
    const experiment = { ...good, ...wrong } as Experiment;
    assert.throws(() => simulateRuns(experiment), { fault: "usage", message });
  }
});

Deno.test("a script simulates, writes, reads and plots with no permission", async () => {
  const from = (path: string) => JSON.stringify(import.meta.resolve(`../../../${path}.ts`));
  const script = `
    import { simulateRuns } from ${from("lib/simulate/simulate")};
    import { summarizeRuns } from ${from("lib/simulate/summarize")};
    import { readRuns } from ${from("formats/runs/read")};
    import { runsCsvWriter } from ${from("formats/runs/write")};
    import { plotSummary } from ${from("formats/runs/plot/plot")};
    const runs = [...simulateRuns({ game: "maze", agents: [() => () => null], runs: 3, seed: "a,b" })];
    const csv = new TextEncoder().encode(runs.map(runsCsvWriter()).join(""));
    const { rows } = await summarizeRuns(readRuns([csv]));
    console.log(rows[0].agent, String(rows[0].gaveUp), plotSummary(rows).slice(0, 4));`;
  const url = `data:text/javascript,${encodeURIComponent(script)}`;
  const args = ["run", "--quiet", "--no-prompt", "--no-config", url];
  const { stdout, stderr } = await new Deno.Command(Deno.execPath(), { args }).output();
  assert.equal(textOf(stdout), "agent 3 <svg\n", textOf(stderr));
});
