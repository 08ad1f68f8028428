import assert from "node:assert/strict";
import { countMines } from "../../formats/minefield/minefield.ts";
import { generateMinefield } from "../../lib/minefield/generate/generate.ts";
import { solveMinefield } from "../../lib/minefield/solve/solve.ts";
import { jsonLines } from "../support/tauler.ts";
import {
  type Benchmark,
  requireProgram,
  type Result,
  shell,
  TAULER,
  timeCommands,
  timeFunctions,
} from "./harness.ts";

/** Tatham's boards are for clearing, so all that can be compared is that each side made its own. */
function againstTatham(mines: number, theirs: number, atLeast: number): Result[] {
  const peer = requireProgram("sgt-mines", "apt install sgt-puzzles");
  const ours = 10_000;
  const lines = [
    `${TAULER} mines generate --size 30x16 --mines ${mines} --count ${ours} --seed bench`,
    `${peer} --generate ${theirs} 30x16n${mines}#bench`,
  ];
  const solved = jsonLines(shell(`${lines[0]} | ${TAULER} mines solve - --json`));
  assert.equal(solved.filter((field) => field.noGuess && field.mines === mines).length, ours);
  assert.equal(shell(lines[1]).match(/^30x16:/gm)?.length, theirs);
  const [tauler, tatham] = timeCommands(lines, { runs: 3 });
  const rates = [ours / tauler.seconds, theirs / tatham.seconds];
  return [{
    name: `no-guess 30x16 fields with ${mines} mines, against sgt-mines`,
    value: rates[0] / rates[1],
    unit: "times as many a second",
    atLeast,
    detail: `tauler ${rates[0].toFixed(0)} a second (${tauler.text}); ` +
      `sgt-mines ${rates[1].toFixed(1)} a second (${tatham.text})`,
  }, {
    name: `mean exposure of those fields`,
    value: solved.reduce((sum, { exposure }) => sum + exposure, 0) / ours,
    unit: "cells",
    atLeast: mines === 99 ? 20 : 30,
    detail: `over ${ours} fields`,
  }];
}

/** Several fields a side, since the number of redraws is a matter of luck. */
function scaling(): Result[] {
  const indexes = Array.from({ length: 20 }, (_, at) => at + 1);
  const generate = (side: number, index: number) =>
    generateMinefield({ seed: "bench", index, size: { width: side, height: side }, density: 0.15 });
  const sides = [1000, 316];
  for (const side of sides) {
    const field = generate(side, 1);
    assert.equal(countMines(field), Math.round(side * side * 0.15));
    assert.equal(solveMinefield(field).noGuess, true);
  }
  const [large, small] = timeFunctions(
    sides.map((side) => () => indexes.forEach((index) => generate(side, index))),
    { runs: 3 },
  ).map((seconds) => seconds * 1000 / indexes.length);
  return [{
    name: "a 1000x1000 no-guess field at density 0.15, against a 316x316 one",
    value: large / small,
    unit: "times as long",
    atMost: 20,
    detail: `${large.toFixed(1)} ms and ${small.toFixed(1)} ms a field, without start-up`,
  }];
}

export const benchmarks: Record<string, Benchmark> = {
  "minefields with 99 mines": () => againstTatham(99, 300, 12),
  "minefields with 170 mines": () => againstTatham(170, 30, 30),
  "large minefields": scaling,
};
