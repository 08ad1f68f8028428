import type { Action } from "../parser.ts";
import type { Minefield, MinefieldLevel } from "../../../formats/minefield/minefield.ts";
import { count } from "../../../formats/wording.ts";
import { openFields, soundField } from "../../files/open_fields.ts";
import { type FieldSolution, type FieldStudy, studyField } from "../../minefield/solve/solve.ts";
import { stdout } from "../../system/output.ts";
import { deductionInWords, explanation } from "../../reports/field_explanation.ts";
import { fieldPicture } from "../../reports/field_picture.ts";
import { FieldProgress } from "../../reports/field_progress.ts";
import { type Look, lookOf, visible } from "../../terminal/style.ts";
import { forEachReporting, raiseStatus, REFUSED } from "../exit.ts";
import type { command } from "./solve_flags.ts";

interface Solved extends FieldStudy {
  readonly file: string;
  readonly level: MinefieldLevel;
  readonly field: Minefield;
}

function printJson({ file, level: { level }, field, solution, deductions }: Solved): void {
  const facts = { file, level, width: field.width, height: field.height, ...solution };
  if (!deductions) return stdout.json(facts);
  // Piece by piece, since a huge field's line is longer than a string can be.
  stdout.write(`${JSON.stringify(facts).slice(0, -1)},"deductions":[`);
  let separator = "";
  for (const step of deductions) {
    stdout.write(separator + JSON.stringify({ ...step, text: deductionInWords(step) }));
    separator = ",";
  }
  stdout.line("]}");
}

function verdict({ crossable, noGuess, moves, exposure }: FieldSolution, { paint }: Look): string {
  if (!crossable) return paint("red", "no way across");
  const luck = noGuess
    ? paint("green", "needs no guess")
    : paint("yellow", noGuess === null ? "may need a guess" : "needs a guess");
  return `${luck}, ${count(moves!, "move")}, exposure ${exposure}`;
}

function printPicture({ file, level: { level, name }, field, solution, deductions }: Solved): void {
  const look = lookOf(Deno.stdout);
  const title = look.paint("bold", visible(`${file}, level ${level}${name ? ` (${name})` : ""}`));
  const facts = `${field.width}x${field.height}, ${count(solution.mines, "mine")}`;
  stdout.line(`${title}: ${facts}, ${verdict(solution, look)}`);
  for (const line of fieldPicture(field, solution.path ?? "", look)) stdout.line(line);
  stdout.line();
  if (!deductions) return;
  for (const line of explanation(solution, deductions)) stdout.line(line);
  stdout.line();
}

export const run: Action<typeof command> = (files, flags) =>
  forEachReporting(files, async (file) => {
    const { levels } = await openFields(file, flags);
    using progress = new FieldProgress(`solving ${file}`, levels.length);
    const isOnScreen = Deno.stdout.isTerminal();
    await forEachReporting(levels, (level) => {
      if (level.diagnostics.length > 0) progress.clear();
      const field = soundField(level);
      const study = studyField(field, { explain: flags.explain, onProgress: progress.onVisits });
      if (isOnScreen) progress.clear();
      (flags.json ? printJson : printPicture)({ file, level, field, ...study });
      if (!study.solution.crossable) raiseStatus(REFUSED);
      if (isOnScreen) stdout.flush();
      progress.finishField();
    });
  });
