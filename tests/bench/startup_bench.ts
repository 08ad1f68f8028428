import assert from "node:assert/strict";
import { COMMANDS, GROUPS } from "../../lib/cli/commands.ts";
import {
  type Benchmark,
  cpuRatio,
  DENO,
  type Result,
  shell,
  TAULER,
  timeCommands,
} from "./harness.ts";

const PEER = "an empty script";
const TOPICS = ["", ...Object.keys(GROUPS), ...Object.keys(COMMANDS)];

/** The slowest of some command lines beside an empty script. A first, short round finds it. */
function slowest(name: string, lines: string[], folder: string, atMost: number): Result {
  const commands = lines.map((line) => `${TAULER} ${line}`);
  const costs = timeCommands(commands, { runs: 5 }).map(({ cpu }) => cpu);
  const worst = costs.indexOf(Math.max(...costs));
  Deno.writeTextFileSync(`${folder}/empty.ts`, "");
  const timings = timeCommands([commands[worst], `cd ${folder} && ${DENO} run empty.ts`], {
    runs: 41,
  });
  return cpuRatio(lines.length > 1 ? `${name} (${lines[worst]})` : name, timings, {
    peer: PEER,
    atMost,
  });
}

export const benchmarks: Record<string, Benchmark> = {
  "start-up"(folder) {
    const validate = "maze validate mazes/laberintos.txt";
    assert.match(shell(`${TAULER} ${validate}`), /5 mazes, no problems/);
    assert.match(shell(`${TAULER} complete -- maze solve --`), /^--json\t/m);
    return [
      slowest("maze validate on the built-in levels", [validate], folder, 3.3),
      slowest("the slowest help", TOPICS.map((topic) => `${topic} --help`), folder, 3.5),
      slowest("the slowest Tab", TOPICS.map((topic) => `complete -- ${topic} ''`), folder, 3.5),
    ];
  },
};
