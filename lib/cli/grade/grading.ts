import { join } from "node:path";
import { usageError } from "../../../formats/error.ts";
import { count } from "../../../formats/wording.ts";
import type { Grade } from "../../judge/grade/grade.ts";
import { gradeFolder } from "../../judge/grade/grade_folder.ts";
import type { Problem } from "../../judge/problem.ts";
import {
  feedbackPage,
  gradeCsv,
  gradeRow,
  GRADES_CSV_HEADER,
  gradeTable,
} from "../../reports/grades.ts";
import { attempt } from "../../system/failure.ts";
import { makeFolder } from "../../system/folders.ts";
import { isStandardOutput, type Output } from "../../system/output.ts";
import { isWithin, realPathToBe } from "../../system/real_path.ts";
import { replaceFile, writeResults } from "../../system/replace_file.ts";
import { printError, printNote, printWarning } from "../../terminal/notes.ts";
import { Progress } from "../../terminal/progress.ts";
import { lookOf, lookWith } from "../../terminal/style.ts";
import { FAILED, raiseStatus } from "../exit.ts";
import { chooseSeed } from "../seed.ts";
import type { GradingFlags } from "./grading_flags.ts";

function requireOutside(folder: string, flag: string, path: string | undefined): void {
  if (isStandardOutput(path)) return;
  if (!attempt(`write ${path}`, () => isWithin(realPathToBe(path), realPathToBe(folder)))) return;
  const message = `${flag} ${path} is inside ${folder}, which grading never changes`;
  throw usageError(message, "choose a place outside it");
}

function formOf({ csv, json, output = "" }: GradingFlags): "csv" | "json" | "table" {
  if (csv || json) return csv ? "csv" : "json";
  return /\.csv$/i.test(output) ? "csv" : /\.jsonl?$/i.test(output) ? "json" : "table";
}

async function writeGrades<Test>(
  problem: Problem<Test>,
  folder: string,
  flags: GradingFlags & { readonly out: Output },
): Promise<Grade[]> {
  const { reports, out } = flags;
  const form = formOf(flags);
  using progress = new Progress("grading");
  let header = GRADES_CSV_HEADER;
  async function onGrade(grade: Grade): Promise<void> {
    if (reports !== undefined) {
      makeFolder(reports);
      const page = feedbackPage(grade, problem);
      await replaceFile(join(reports, `${grade.submission}.txt`), (file) => file.write(page));
    }
    if (form === "table") return;
    progress.clear();
    if (form === "json") out.json(gradeRow(grade));
    else out.write(header + gradeCsv(grade));
    header = "";
    out.flush();
  }
  return await gradeFolder(problem, folder, {
    ...flags,
    seed: chooseSeed(flags.seed),
    onGrade,
    onProgress: (done, total) => progress.update(done, total),
    onNote: printNote,
    onWarning: printWarning,
  });
}

/** What a `grade` command does with a folder. */
export async function runGrading<Test>(
  problem: Problem<Test>,
  folder: string,
  flags: GradingFlags,
): Promise<void> {
  const { output, reports } = flags;
  requireOutside(folder, "-o", output);
  requireOutside(folder, "--reports", reports);
  const grades = await writeResults(output, async (out) => {
    const grades = await writeGrades(problem, folder, { ...flags, out });
    const look = isStandardOutput(output) ? lookOf(Deno.stdout) : lookWith(false, false);
    if (formOf(flags) === "table") gradeTable(grades, look).forEach((line) => out.line(line));
    return grades;
  });
  const ungraded = grades.filter(({ verdict }) => verdict === null);
  for (const [reason, { length }] of Map.groupBy(ungraded, ({ mistake }) => mistake!.message)) {
    printError(`could not grade ${count(length, "submission")}: ${reason}`);
    raiseStatus(FAILED);
  }
}
