import { join } from "node:path";
import { jsonLines, ROOT } from "../support/tauler.ts";
import { type Benchmark, requireProgram, shell, TAULER, timeCommands } from "./harness.ts";

const SUBMISSIONS = 30;

/** A third of a class gets it wrong, and a wrong answer costs a search for a smaller maze. */
const MISTAKES: [right: string, wrong: string][] = [
  ["moves[queue.front()] = 0", "moves[queue.front()] = 1"],
  ["width >> height", "height >> width"],
  ["at + 1, ", ""],
  ["moves[at] + 1", "moves[at] + 1 + (moves[at] == 20)"],
  ["tiles[to] == '#'", "(tiles[to] == '#' && moves[at] != 3)"],
];

function grading(problem: string, fixture: string, mistakes: typeof MISTAKES): Benchmark {
  return (folder) => {
    const compiler = requireProgram("g++", "apt install g++");
    const solver = Deno.readTextFileSync(`${ROOT}tests/${fixture}`);
    Deno.mkdirSync(join(folder, "class"));
    const isRight = Array.from({ length: SUBMISSIONS }, (_, at) => at % 3 > 0);
    isRight.forEach((right, at) => {
      const source = right ? solver : solver.replace(...mistakes[at % mistakes.length]);
      Deno.writeTextFileSync(join(folder, "class", `${at}.cpp`), `// ${at}\n${source}`);
    });
    const [ours, compiling] = timeCommands([
      `${TAULER} grade ${problem} class --jobs 2 --seed bench -o grades.json`,
      `for source in class/*.cpp; do ${compiler} -O2 -o program $source; done`,
    ], { cwd: folder, runs: 1 });
    const accepted = jsonLines(shell("cat grades.json", folder)).map((row) => row.verdict === "AC");
    if (`${accepted}` !== `${isRight}`) throw new Error("some submission got the wrong verdict");
    // Two jobs are meant to save time by the clock, not CPU time.
    return [{
      name: `grading ${SUBMISSIONS} ${problem} solutions in C++ with two jobs`,
      value: ours.seconds / compiling.seconds,
      unit: "times the time of compiling them one after another",
      atMost: 1.5,
      detail: `tauler ${ours.text}; g++ ${compiling.text}`,
    }];
  };
}

export const benchmarks: Record<string, Benchmark> = {
  "grading mazes": grading("maze", "fixtures/maze_solvers/solver.cpp", MISTAKES),
  "grading carambola": grading("carambola", "bench/baselines/carambola_plain.cpp", [
    ["cushions == 3 ?", "cushions >= 2 ?"],
  ]),
};
