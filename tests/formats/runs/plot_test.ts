import assert from "node:assert/strict";
import { plotSummary } from "../../../formats/runs/plot/plot.ts";
import { linearScale, movesScale } from "../../../formats/runs/plot/scale.ts";
import { arrangePlot } from "../../../formats/runs/plot/series.ts";
import { generateMaze } from "../../../lib/maze/generate.ts";
import type { MazeExperiment } from "../../../lib/simulate/experiment.ts";
import { simulate } from "../../../lib/simulate/simulate.ts";
import { square } from "../../lib/simulate/support.ts";

const summary = (sweeps: Partial<MazeExperiment>) =>
  simulate({
    game: "maze",
    agents: ["optimal", "tremaux"],
    sizes: [square(9)],
    runs: 5,
    seed: "<&>",
    ...sweeps,
  });

const textsIn = (svg: string) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text);

Deno.test("a numeric sweep goes along x, to scale, and the other sweeps become series", () => {
  const { xTitle, stops, series } = arrangePlot(
    summary({ braids: [1, 0, 0.25], sizes: [square(7), square(9)] }),
  );
  assert.equal(xTitle, "Braid");
  assert.deepEqual(stops, [{ label: "0", at: 0 }, { label: "0.25", at: 0.25 }, {
    label: "1",
    at: 1,
  }]);
  assert.deepEqual(series.map(({ label }) => label), [
    "optimal, 7x7",
    "tremaux, 7x7",
    "optimal, 9x9",
    "tremaux, 9x9",
  ]);
  assert.deepEqual(series[0].points.map(({ row }) => row.braid), [0, 0.25, 1]);
});

Deno.test("of two numeric sweeps the first named goes along x, or else the longer", () => {
  const rows = summary({ braids: [0, 1], sizes: [7, 9, 11].map(square) });
  assert.equal(arrangePlot(rows, ["agent", "mines", "braid", "size"]).xTitle, "Braid");
  assert.equal(arrangePlot(rows).xTitle, "Size (width x height)");
});

Deno.test("sizes that grow on one side are spaced by that side", () => {
  const { stops } = arrangePlot(
    summary({ sizes: [5, 15, 45].map((width) => ({ width, height: 5 })) }),
  );
  assert.deepEqual(stops.map(({ at }) => at), [0, 0.25, 1]);
});

Deno.test("sizes are a numeric sweep, and no line joins names", () => {
  const along = (sweeps: Partial<MazeExperiment>) => {
    const { xTitle, isContinuous } = arrangePlot(summary(sweeps));
    return [xTitle, isContinuous];
  };
  assert.deepEqual(along({ sizes: [square(7), square(9)] }), ["Size (width x height)", true]);
  assert.deepEqual(along({ algorithms: ["prim", "eller"] }), ["Algorithm", false]);
  assert.deepEqual(along({}), ["Agent", false]);
});

Deno.test("the plot has labelled axes, a legend, an interval for each figure, and escaped text", () => {
  const svg = plotSummary(summary({ braids: [0, 0.5, 1] }));
  const texts = textsIn(svg);
  for (const text of ["Win rate", "Mean moves of a win", "Braid", "100%", "optimal", "tremaux"]) {
    assert.ok(texts.includes(text), text);
  }
  assert.ok(texts.includes("maze, backtracker, 9x9, seed &lt;&amp;&gt;, 5 runs each"));
  assert.equal(svg.match(/class="interval"/g)!.length, 2 * 2 * 3);
});

Deno.test("every agent along x has its name, however long the names are", () => {
  for (let length = 1; length < 30; length++) {
    const agents = [..."abcd"].map((end) => ({
      name: end.padStart(length, "x"),
      agent: () => () => null,
    }));
    const names = textsIn(plotSummary(summary({ agents, runs: 1 }))).filter((text) =>
      /^…?x*[a-d]$/.test(text)
    );
    assert.equal(names.length, 2 * agents.length, `${length}`);
  }
});

Deno.test("rows with no wins, or with no boards, are drawn without a figure", () => {
  const svg = plotSummary(summary({ sizes: [square(3), square(9)], maxMoves: 1 }));
  assert.doesNotMatch(svg, /NaN|Infinity/);
  assert.equal(svg.match(/class="interval"/g)!.length, 2);
  assert.match(svg, /capped.*could not be generated/);
  assert.throws(() => plotSummary([]), { fault: "usage" });
});

Deno.test("axes have round ticks, and turn logarithmic when the means are far apart", () => {
  const labels = ({ ticks }: { ticks: readonly { label: string }[] }) =>
    ticks.map((t) => t.label).join(" ");
  assert.equal(labels(linearScale(0.27, String)), "0 0.05 0.1 0.15 0.2 0.25 0.3");
  assert.equal(labels(movesScale([900, 4000], 4100)), "0 1,000 2,000 3,000 4,000 5,000");
  assert.equal(labels(movesScale([60, 5000], 5100)), "10 100 1,000 10,000");
});

Deno.test("many levels are drawn as a distribution for each agent, also for one that never wins", () => {
  const levels = Array.from({ length: 30 }, (_, at) => (
    { file: `${at}.txt`, level: 1, maze: generateMaze({ seed: "1", index: at + 1, contest: true }) }
  ));
  const svg = plotSummary(
    summary({ agents: ["tremaux", "wall-follower"], levels, sizes: undefined, runs: 1 }),
  );
  const texts = textsIn(svg);
  assert.match(texts[0], /results over 30 mazes$/);
  assert.deepEqual(texts.slice(2, 6), [
    "tremaux",
    "won 100% of 30 runs",
    "wall-follower",
    "won 0% of 30 runs",
  ]);
  assert.equal(svg.match(/class="box"/g)!.length, 2);
  assert.doesNotMatch(svg, /NaN|Infinity|class="interval"/);
});
