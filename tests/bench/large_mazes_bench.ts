import assert from "node:assert/strict";
import { jsonLines } from "../support/tauler.ts";
import {
  type Benchmark,
  buildBaseline,
  cpuRatio,
  peakMemory,
  requireProgram,
  type Result,
  shell,
  TAULER,
  timeCommands,
} from "./harness.ts";

const HUGE = "--size 4001x4001 --seed 1";

/** Generates a file by some flags, and solves it beside the C program. */
function solveBesideC(
  folder: string,
  { name, flags, atMost, megabytes }: {
    name: string;
    flags: string;
    atMost: number;
    megabytes: number;
  },
): Result[] {
  shell(`${TAULER} maze generate ${flags} > m`, folder);
  const lines = [`${TAULER} maze solve m --json`, `${buildBaseline("solve_bfs.c", folder)} < m`];
  const [ours, theirs] = lines.map((line) => jsonLines(shell(line, folder)));
  assert.deepEqual(ours.map(({ moves }) => moves), theirs);
  const timings = timeCommands(lines, { cwd: folder, runs: 11 });
  return [
    cpuRatio(`maze solve --json, ${name}`, timings, { peer: "solve_bfs.c", atMost }),
    peakMemory(`maze solve --json, ${name}`, timings[0], megabytes),
  ];
}

export const benchmarks: Record<string, Benchmark> = {
  "one huge maze": (folder) =>
    ["backtracker", "kruskal", "kruskal --braid 0.5"].flatMap((kind) =>
      solveBesideC(folder, {
        name: `4001x4001 by ${kind}`,
        flags: `${HUGE} --algorithm ${kind}`,
        atMost: 1.3,
        megabytes: 80,
      })
    ),

  "a long pack": (folder) =>
    solveBesideC(folder, {
      name: "a pack of 100,000 mazes",
      flags: "--count 100000 --seed 1",
      atMost: 4,
      megabytes: 100,
    }),

  "a million levels": (folder) => {
    Deno.writeTextFileSync(`${folder}/m`, "3 1\nPZ@\n".repeat(1_000_000));
    const [timing] = timeCommands([`${TAULER} maze validate m > out 2>&1`], {
      cwd: folder,
      runs: 1,
    });
    assert.match(Deno.readTextFileSync(`${folder}/out`), /1,000,000 mazes, 0 errors/);
    return [peakMemory("maze validate, a million levels of 3x1", timing, 150)];
  },

  "reading num": (folder) => {
    const mawk = requireProgram("mawk", "apt install mawk");
    shell(`${TAULER} maze generate ${HUGE} -o m.num 2>/dev/null`, folder);
    const lines = [
      `${TAULER} maze validate m.num 2>/dev/null`,
      `${mawk} '{ sum += $3 } END { print sum }' m.num`,
    ];
    assert.match(shell(lines[0], folder), /1 maze, no problems/);
    const timings = timeCommands(lines, { cwd: folder });
    const name = "maze validate, 4001x4001 as num";
    return [
      cpuRatio(name, timings, { peer: "mawk summing a column", atMost: 2 }),
      peakMemory(name, timings[0], 200),
    ];
  },
};
