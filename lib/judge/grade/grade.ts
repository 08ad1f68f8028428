import { TaulerError } from "../../../formats/error.ts";
import { grouped } from "../../../formats/wording.ts";
import { ScratchFolder } from "../../system/scratch_folder.ts";
import type { SolutionCheck } from "../check_result.ts";
import { type CheckSolutionOptions, judgeRuns } from "../judge.ts";
import { type Mistake, mistake } from "../mistake.ts";
import type { Problem } from "../problem.ts";
import type { Verdict } from "../verdict.ts";
import type { Builder } from "./build.ts";
import { programIn } from "./program.ts";
import type { SubmissionLanguage } from "./sources.ts";
import type { Submission } from "./submissions.ts";

/** What became of one submission. */
export interface Grade {
  /** The name of its file or folder. */
  readonly submission: string;
  /** Its language; null if it has no one program. */
  readonly language: SubmissionLanguage | null;
  /** The judge's verdict, or CE if it could not be built. It is null if it could not be graded. */
  readonly verdict: Verdict | "CE" | null;
  /** The kind of mistake, the compiler's first error, or why it was not graded. Null with AC. */
  readonly mistake: Mistake | null;
  /** The smallest failing input found. */
  readonly input: string | null;
  /** All that the judge found, if it ran. */
  readonly check: SolutionCheck | null;
  /** All that the compiler printed, if it failed. */
  readonly compilerOutput: string | null;
}

export interface Grader<Test> extends CheckSolutionOptions {
  readonly problem: Problem<Test>;
  readonly builder: Builder;
  /** The folder in which scratch folders are made. */
  readonly within: string;
}

const OUT_OF_MEMORY = /bad_alloc|MemoryError|out of memory|allocation failed/i;

function withMemoryLimit(check: SolutionCheck, memory: number): SolutionCheck {
  if (check.verdict !== "EE" || !OUT_OF_MEMORY.test(check.stderr!)) return check;
  const message = `It ran out of its ${grouped(memory)} MiB of memory. ` +
    "Look for a list or a queue that grows without end.";
  return { ...check, mistake: mistake("memory-limit", message) };
}

/** Builds and judges one submission. Whatever is wrong with it or its tools ends up in its grade. */
export async function gradeSubmission<Test>(
  submission: Submission,
  { problem, builder, within, ...options }: Grader<Test>,
): Promise<Grade> {
  let language: SubmissionLanguage | null = null;
  const grade = (verdict: Grade["verdict"], details: Partial<Grade>): Grade => ({
    ...{ submission: submission.name, language, verdict },
    ...{ mistake: null, input: null, check: null, compilerOutput: null, ...details },
  });
  try {
    const program = programIn(submission.read());
    if ("code" in program) return grade("CE", { mistake: program });
    language = program.language;
    using scratch = new ScratchFolder(within);
    const built = await builder.build(program, scratch);
    if ("mistake" in built) return grade("CE", built);
    const runner = builder.confinement.runner(built, problem.inputFile);
    const check = withMemoryLimit(await judgeRuns(problem, runner, options), builder.memory);
    return grade(check.verdict, { mistake: check.mistake, input: check.input, check });
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const isOwnFault = error instanceof TaulerError && error.fault === "input";
    return isOwnFault
      ? grade("CE", { mistake: mistake("too-large", error.message) })
      : grade(null, { mistake: mistake("not-graded", error.message) });
  }
}
