import { inputError, usageError } from "../../../formats/error.ts";
import { count, shownValue } from "../../../formats/wording.ts";
import { type Confinement, UNSANDBOXED } from "../../system/confinement.ts";
import { someFiles } from "../../system/folders.ts";
import { realPath } from "../../system/real_path.ts";
import { openSandbox } from "../../system/sandbox.ts";
import { ScratchFolder } from "../../system/scratch_folder.ts";
import { DEFAULT_MEMORY, LEAST_MEMORY } from "../bounds.ts";
import { CARAMBOLA } from "../carambola/problem.ts";
import { requireTimeout } from "../judge.ts";
import { mazeProblem, type MazeProblemOptions } from "../maze/problem.ts";
import type { Problem } from "../problem.ts";
import { Builder } from "./build.ts";
import { type Grade, gradeSubmission } from "./grade.ts";
import { findSubmissions } from "./submissions.ts";

/** How a class is graded. */
export interface GradeOptions {
  /** Chooses the random tests, which are the same for all. The default is `"1"`. */
  readonly seed?: string;
  /** The seconds allowed for each run. The default is 5. */
  readonly timeout?: number;
  /** The mebibytes that a program may use, from 64. The default is 1,024. */
  readonly memory?: number;
  /** How many submissions to work on at once. The default is one for each core. */
  readonly jobs?: number;
  /** Whether to use bubblewrap where it works. The default is true. */
  readonly sandbox?: boolean;
  /** Called with each grade as soon as those before it are known. */
  readonly onGrade?: (grade: Grade) => void | Promise<void>;
  /** Called often, with the submissions that are done and their total. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Told of files that were passed over. */
  readonly onNote?: (message: string) => void;
  /** Told once, before anything runs, if there is no sandbox. By default that goes to the console. */
  readonly onWarning?: (message: string) => void;
}

function requireWhole(name: string, value: number, least: number): void {
  if (Number.isSafeInteger(value) && value >= least) return;
  throw usageError(`${name} is a whole number from ${least}, not ${shownValue(value)}`);
}

async function confinementFor(
  folder: string,
  scratch: string,
  { sandbox = true, onWarning = console.warn }: GradeOptions,
): Promise<Confinement> {
  const opened = sandbox
    ? await openSandbox(scratch, [realPath(folder), scratch])
    : "it was turned off";
  if (typeof opened !== "string") return opened;
  onWarning(`there is no sandbox, because ${opened}: the submissions can do all that you can`);
  return UNSANDBOXED;
}

export async function gradeFolder<Test>(
  general: Problem<Test>,
  folder: string,
  options: GradeOptions,
): Promise<Grade[]> {
  const { seed = "1", timeout, memory = DEFAULT_MEMORY, onGrade, onProgress } = options;
  const { jobs = navigator.hardwareConcurrency } = options;
  requireTimeout(timeout);
  requireWhole("memory", memory, LEAST_MEMORY);
  requireWhole("jobs", jobs, 1);
  const { submissions, others } = findSubmissions(folder);
  if (others.length > 0) {
    options.onNote?.(`passed over ${count(others.length, "other file")}: ${someFiles(others)}`);
  }
  if (submissions.length === 0) {
    const mend = "a submission is a subfolder, or a file in C, C++, Java, Python or JavaScript";
    throw inputError(`${folder} holds no submission`, mend);
  }

  using scratch = new ScratchFolder();
  const builder = new Builder(await confinementFor(folder, scratch.path, options), memory);
  const tests = general.tests(seed);
  const problem = { ...general, tests: () => tests };
  const grades: Grade[] = [];
  let [taken, done, told] = [0, 0, 0];
  let telling = Promise.resolve();
  const onRun = (): void => onProgress?.(done, submissions.length);
  const grader = { problem, builder, within: scratch.path, seed, timeout, onRun };

  async function tellInOrder(): Promise<void> {
    while (grades[told]) {
      const grade = grades[told++];
      await onGrade?.(grade);
    }
  }

  async function work(): Promise<void> {
    for (let at = taken++; at < submissions.length; at = taken++) {
      grades[at] = await gradeSubmission(submissions[at], grader);
      done++;
      // Once one grade cannot be told, this stops every job.
      await (telling = telling.then(tellInOrder));
      onRun();
    }
  }

  const workers = Array.from({ length: Math.min(jobs, submissions.length) }, work);
  // The scratch folder must outlast every job, even after one has failed.
  await Promise.allSettled(workers);
  await Promise.all(workers);
  return grades;
}

/**
 * Builds and judges each submission in a folder as a solution to the carambola problem. The folder is
 * never changed. It needs all permissions.
 *
 * @example
 * ```ts
 * import { gradeCarambolaSolutions } from "@tauler/tauler";
 *
 * export async function printGrades(folder: string): Promise<void> {
 *   for (const { submission, verdict } of await gradeCarambolaSolutions(folder)) {
 *     console.log(submission, verdict);
 *   }
 * }
 * ```
 */
export function gradeCarambolaSolutions(
  folder: string,
  options: GradeOptions = {},
): Promise<Grade[]> {
  return gradeFolder(CARAMBOLA, folder, options);
}

/**
 * Builds and judges each submission in a folder as a maze solver. The folder is never changed. It
 * needs all permissions.
 *
 * @example
 * ```ts
 * import { gradeMazeSolutions } from "@tauler/tauler";
 *
 * export async function countAccepted(folder: string): Promise<number> {
 *   const grades = await gradeMazeSolutions(folder, { answer: "shortest", jobs: 2 });
 *   return grades.filter(({ verdict }) => verdict === "AC").length;
 * }
 * ```
 */
export async function gradeMazeSolutions(
  folder: string,
  options: MazeProblemOptions & GradeOptions = {},
): Promise<Grade[]> {
  return await gradeFolder(await mazeProblem(options), folder, options);
}
