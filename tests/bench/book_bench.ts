import assert from "node:assert/strict";
import {
  type Benchmark,
  cpuRatio,
  peakMemory,
  type Result,
  shell,
  TAULER,
  timeCommands,
} from "./harness.ts";

/** Four mazes a page and sixteen answers a page, so sixteen mazes make five pages. */
const bookOf = (pages: number) =>
  `${TAULER} maze generate --seed bench --count ${16 * pages / 5} --difficulty 1..4 --doors ` +
  `--per-page 4 --answers -o ${pages}.pdf`;

function book(folder: string): Result[] {
  const timings = timeCommands([bookOf(1000), bookOf(100)], { cwd: folder, runs: 3 });
  for (const pages of [1000, 100]) {
    assert.equal(Number(shell(`grep -ac '^/Type /Page$' ${pages}.pdf`, folder)), pages);
  }
  return [
    cpuRatio("a book of 1,000 pages", timings, { peer: "one of 100", atMost: 12 }),
    peakMemory("a book of 1,000 pages", timings[0], 300),
  ];
}

export const benchmarks: Record<string, Benchmark> = { book };
