import type { SolutionCheck } from "../judge/check_result.ts";
import { checkSolution, type CheckSolutionOptions } from "../judge/judge.ts";
import type { Problem } from "../judge/problem.ts";
import { verdictLines } from "../reports/verdict.ts";
import { stdout } from "../system/output.ts";
import { writeResults } from "../system/replace_file.ts";
import { Progress } from "../terminal/progress.ts";
import { lookOf, terminalSize } from "../terminal/style.ts";
import { raiseStatus, REFUSED } from "./exit.ts";
import { chooseSeed } from "./seed.ts";

const PIPED_COLUMNS = 80;

interface CheckFlags {
  readonly seed?: string;
  readonly timeout: number;
  readonly json?: boolean;
  readonly output?: string;
}

async function judge<Test>(
  problem: Problem<Test>,
  solution: readonly string[],
  options: CheckSolutionOptions,
): Promise<SolutionCheck> {
  using testing = new Progress("testing");
  using shrinking = new Progress("looking for a smaller input: run");
  const onRun = (done: number, planned?: number): void =>
    planned === undefined ? shrinking.update(done) : testing.update(done, planned);
  return await checkSolution(problem, solution, { ...options, onRun });
}

function printVerdict(result: SolutionCheck, { noun }: Pick<Problem<unknown>, "noun">): void {
  const columns = Deno.stdout.isTerminal() ? terminalSize().columns : PIPED_COLUMNS;
  const layout = { noun, look: lookOf(Deno.stdout), columns, wholeInput: "-o FILE saves them all" };
  for (const line of verdictLines(result, layout)) stdout.line(line);
}

/** What a `check` command does with a solution. */
export async function runCheck<Test>(
  problem: Problem<Test>,
  solution: readonly string[],
  { seed, timeout, json, output: path }: CheckFlags,
): Promise<void> {
  const result = await judge(problem, solution, { seed: chooseSeed(seed), timeout });
  if (json) stdout.json(result);
  else printVerdict(result, problem);
  const { input } = result;
  if (input === null) return;
  raiseStatus(REFUSED);
  if (path !== undefined) await writeResults(path, (output) => output.write(input));
}
