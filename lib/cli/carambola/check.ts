import type { Action } from "../parser.ts";
import { checkCarambolaSolution } from "../../judge/carambola/problem.ts";
import type { SolutionCheck } from "../../judge/check_result.ts";
import type { CheckSolutionOptions } from "../../judge/judge.ts";
import { stdout } from "../../system/output.ts";
import { writeResults } from "../../system/replace_file.ts";
import { verdictLines } from "../../reports/verdict.ts";
import { Progress } from "../../terminal/progress.ts";
import { lookOf, terminalSize } from "../../terminal/style.ts";
import { raiseStatus, REFUSED } from "../exit.ts";
import { chooseSeed } from "../seed.ts";
import type { command } from "./check_flags.ts";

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

export const run: Action<typeof command> = async (
  solution,
  { seed, timeout, json, output: path },
) => {
  const result = await judge(solution, { seed: chooseSeed(seed), timeout });
  if (json) stdout.json(result);
  else printVerdict(result);
  const { input } = result;
  if (input === null) return;
  raiseStatus(REFUSED);
  if (path !== undefined) await writeResults(path, (output) => output.write(input));
};
