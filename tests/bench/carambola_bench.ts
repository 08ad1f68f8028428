import { join } from "node:path";
import { writeCarambolaBoard } from "../../formats/carambola/write.ts";
import { generateCarambolaBoard } from "../../lib/carambola/generate.ts";
import { type Benchmark, buildBaseline, cpuRatio, shell, TAULER, timeCommands } from "./harness.ts";

const BOARDS = 1_000_000;

export const benchmarks: Record<string, Benchmark> = {
  "carambola, a million boards": (folder) => {
    const tuned = buildBaseline("carambola_tuned.c", folder);
    const lines = Array.from(
      { length: BOARDS },
      (_, at) =>
        writeCarambolaBoard(generateCarambolaBoard({ seed: "bench", index: at + 1, maxSize: 30 })),
    );
    Deno.writeTextFileSync(join(folder, "boards.inp"), lines.join(""));
    Deno.writeTextFileSync(join(folder, "one_line.inp"), lines.join("").replaceAll("\n", " "));
    const commands = [
      `${tuned} < boards.inp`,
      `${TAULER} carambola < boards.inp`,
      `${TAULER} carambola < one_line.inp`,
    ];
    const sums = new Set(commands.map((command) => shell(`${command} | cksum`, folder)));
    if (sums.size > 1) throw new Error("tauler and carambola_tuned.c give different answers");
    const piped = commands.map((command) => `${command} | cat`);
    const [peer, ours, oneLine] = timeCommands(piped, { cwd: folder, runs: 7 });
    const name = "carambola, a million boards to a pipe";
    return [cpuRatio(name, [ours, peer], { peer: "tuned C", atMost: 4 }), {
      name: `${name}, with a free core`,
      value: ours.seconds / peer.seconds,
      unit: "times the wall time of tuned C",
      atMost: 2.5,
      detail: `tauler ${ours.text}; tuned C ${peer.text}`,
    }, {
      name: "carambola, a million boards, peak memory",
      value: Math.max(ours.megabytes, oneLine.megabytes),
      unit: "MB",
      atMost: 120,
      detail: `a board to a line ${ours.text}; all on one line ${oneLine.text}`,
    }];
  },
};
