import { Command } from "../parser.ts";
import { checkCarambolaSolution } from "../../judge/carambola/problem.ts";
import type { SolutionCheck } from "../../judge/check_result.ts";
import { type CheckSolutionOptions, DEFAULT_TIMEOUT } from "../../judge/judge.ts";
import { stdout } from "../../system/output.ts";
import { writeResults } from "../../system/replace_file.ts";
import { verdictLines } from "../../reports/verdict.ts";
import { Progress } from "../../terminal/progress.ts";
import { lookOf, terminalSize } from "../../terminal/style.ts";
import { raiseStatus, REFUSED } from "../exit.ts";
import { examples, parseSeconds } from "../flags.ts";
import { chooseSeed, seedOption } from "../seed.ts";

const PIPED_COLUMNS = 80;

async function judge(
  solution: readonly string[],
  options: CheckSolutionOptions,
): Promise<SolutionCheck> {
  using testing = new Progress("testing");
  using shrinking = new Progress("looking for a smaller input: run");
  const onRun = (done: number, planned?: number): void =>
    planned === undefined ? shrinking.update(done) : testing.update(done, planned);
  return await checkCarambolaSolution(solution, { ...options, onRun });
}

function printVerdict(result: SolutionCheck): void {
  const columns = Deno.stdout.isTerminal() ? terminalSize().columns : PIPED_COLUMNS;
  for (const line of verdictLines(result, lookOf(Deno.stdout), columns)) stdout.line(line);
}

export const command = new Command("check")
  .description("Judge a solution as Jutge would, and find the smallest input on which it fails")
  .usage("[options] -- <command...>")
  .argument("<command...>", "the solution: a program and its arguments")
  .addOption(seedOption())
  .option("--timeout <seconds>", "the time allowed for each run", parseSeconds, DEFAULT_TIMEOUT)
  .option("--json", "print the result as one JSON object")
  .option("-o, --output <file>", "save the failing input")
  .addHelpText(
    "after",
    examples(
      "tauler carambola check -- ./solution",
      "tauler carambola check -o failing.inp -- python3 solution.py",
    ),
  )
  .action(async (solution, { seed, timeout, json, output: path }) => {
    const result = await judge(solution, { seed: chooseSeed(seed), timeout });
    if (json) stdout.json(result);
    else printVerdict(result);
    const { input } = result;
    if (input === null) return;
    raiseStatus(REFUSED);
    if (path !== undefined) await writeResults(path, (output) => output.write(input));
  });
