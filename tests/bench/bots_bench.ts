import assert from "node:assert/strict";
import { jsonLines, shellWord } from "../support/tauler.ts";
import { type Benchmark, buildBaseline, shell, TAULER, timeCommands } from "./harness.ts";

const RUNS = 20;
const TRIPS_PER_RUN = 25_000;
const TRIPS = RUNS * TRIPS_PER_RUN;

/** For each protocol: the bot's command, its round trips for each move, and a typical line to it. */
const PROTOCOLS = {
  "--program": [
    "./pipe_bot",
    1,
    '{"event":"move","position":[1,1],"moves":12345,"open":["d","s"]}',
  ],
  "--mms": ["./pipe_bot mms", 2, "ack"],
} as const;

const roundTrips: Benchmark = (cwd) => {
  buildBaseline("pipe_bot.c", cwd);
  buildBaseline("pipe_parent.c", cwd);
  return Object.entries(PROTOCOLS).flatMap(([flag, [bot, tripsPerMove, line]]) => {
    const cap = TRIPS_PER_RUN / tripsPerMove;
    const simulate = (jobs: number) =>
      `${TAULER} simulate maze ${flag} '${bot}' --seed 1 --runs ${RUNS} --max-moves ${cap} ` +
      `--jobs ${jobs} --each ${jobs}.jsonl 2>/dev/null`;
    const bare = `./pipe_parent ${TRIPS} ${shellWord(line)} ${bot} > trips.txt`;
    const [one, two, parent] = timeCommands([simulate(1), simulate(2), bare], { cwd, runs: 3 });
    const rows = jsonLines(shell("cmp 1.jsonl 2.jsonl && cat 1.jsonl", cwd));
    assert.deepEqual(rows.map((row) => row.moves), Array(RUNS).fill(cap));
    assert.equal(Number(shell("cat trips.txt", cwd)), TRIPS);
    const detail =
      `${TRIPS} round trips; one job ${one.text}; two jobs ${two.text}; C ${parent.text}`;
    return [{
      name: `simulate ${flag}: round trips a second against a C parent`,
      value: parent.seconds / one.seconds,
      unit: "of its rate",
      atLeast: 0.45,
      detail: `${(parent.cpu / one.cpu).toFixed(2)} by CPU time; ${detail}`,
    }, {
      name: `simulate ${flag}: two jobs against one`,
      value: one.seconds / two.seconds,
      unit: "times as fast",
      atLeast: 1.6,
      detail,
    }];
  });
};

export const benchmarks: Record<string, Benchmark> = { roundTrips };
