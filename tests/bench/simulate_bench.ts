import assert from "node:assert/strict";
import { generateMaze } from "../../lib/maze/generate.ts";
import { randomFor } from "../../lib/random.ts";
import { simulate } from "../../lib/simulate/simulate.ts";
import { type Benchmark, shell, TAULER, timeCommands, timeFunctions } from "./harness.ts";

const SECONDS_FOR_ONE_JOB = 10;
/** Enough to tell the rate, with the warm-up a small part of it. */
const SAMPLE_RUNS = 5000;

const twoJobs: Benchmark = (cwd) => {
  const line = (runs: number, jobs: number) =>
    `${TAULER} simulate maze --agent random --seed 1 --runs ${runs} --jobs ${jobs} > ${jobs}.txt 2>&1`;
  const [start, sample] = timeCommands([line(1, 1), line(SAMPLE_RUNS, 1)], { cwd, runs: 1 });
  const runs = Math.round(SAMPLE_RUNS * SECONDS_FOR_ONE_JOB / (sample.seconds - start.seconds));
  const [one, two] = timeCommands([line(runs, 1), line(runs, 2)], { cwd, runs: 3 });
  shell("cmp 1.txt 2.txt", cwd);
  return [{
    name: "simulate: two jobs against one",
    value: one.seconds / two.seconds,
    unit: "times as fast",
    atLeast: 1.7,
    detail: `${runs} runs; one job ${one.text}; two jobs ${two.text}`,
  }];
};

const randomAgent: Benchmark = () => {
  const maze = generateMaze({ seed: "1", size: { width: 41, height: 41 }, braid: 0.5 });
  const levels = [{ file: "bench", level: 1, maze }];
  const experiment = { game: "maze", agents: ["random"], levels, runs: 500, seed: "1" } as const;
  const walk = () => simulate({ ...experiment, maxMoves: 1e9 })[0];
  const { wins, meanMoves } = walk();
  const moves = Math.round(wins * meanMoves!);
  let sum = 0;
  const draw = () => {
    const random = randomFor("1");
    let total = 0;
    for (let move = 0; move < moves; move++) total += random.below(4);
    sum = total;
  };
  const [agent, bare] = timeFunctions([walk, draw]);
  // Every move is counted only if every run won, and the bare loop's sum shows that it drew.
  assert.equal(wins, experiment.runs);
  assert.ok(Math.abs(sum / moves - 1.5) < 0.01);
  const rate = (seconds: number) => `${(moves / seconds / 1e6).toFixed(1)} million a second`;
  return [{
    name: "simulate: the random agent against a bare loop of draws",
    value: bare / agent,
    unit: "of its rate",
    atLeast: 0.1,
    detail: `moves ${rate(agent)}; draws ${rate(bare)}`,
  }];
};

const flatMemory: Benchmark = (cwd) => {
  const sizes = [100_000, 1_000_000];
  const simulating = sizes.map((runs) =>
    `${TAULER} simulate maze --agent random --size 7x7 --seed 1 --jobs 2 --runs ${runs} ` +
    `--each ${runs}.jsonl > ${runs}.txt`
  );
  const summarizing = sizes.map((runs) =>
    `${TAULER} simulate summarize ${runs}.jsonl | cmp - ${runs}.txt`
  );
  return Object.entries({ "simulate": simulating, "simulate summarize": summarizing })
    .map(([command, lines]) => {
      const [small, large] = timeCommands(lines, { cwd, runs: 1 });
      return {
        name: `${command}: peak memory at a million runs against 100,000`,
        value: large.megabytes / small.megabytes,
        unit: "times",
        atMost: 1.25,
        detail: `100,000 runs ${small.text}; a million ${large.text}`,
      };
    });
};

export const benchmarks: Record<string, Benchmark> = { twoJobs, randomAgent, flatMemory };
