import type { Action } from "../parser.ts";
import type { Minefield, MinefieldLevel } from "../../../formats/minefield/minefield.ts";
import { count } from "../../../formats/wording.ts";
import { forEachFile } from "../../files/each_file.ts";
import { openFields, soundField } from "../../files/open_fields.ts";
import { type FieldSolution, type FieldStudy, studyField } from "../../minefield/solve/solve.ts";
import { stdout } from "../../system/output.ts";
import { deductionInWords, explanation } from "../../reports/field_explanation.ts";
import { fieldPicture } from "../../reports/field_picture.ts";
import { FieldProgress } from "../../reports/field_progress.ts";
import { type Look, lookOf, visible } from "../../terminal/style.ts";
import { forEachReporting, raiseStatus, REFUSED, reportAndGoOn } from "../exit.ts";
import { type RowPrinter, rowPrinter } from "../rows.ts";
import type { command } from "./solve_flags.ts";

interface Solved extends FieldStudy {
  readonly file: string;
  readonly level: MinefieldLevel;
  readonly field: Minefield;
}

// deno-fmt-ignore
const CSV_HEADINGS = [
  "file", "level", "width", "height", "mines", "crossable", "noGuess", "exposure", "moves", "path",
];

function printRow(solved: Solved, print: RowPrinter): void {
  const { file, level: { level }, field, solution, deductions } = solved;
  const facts = { file, level, width: field.width, height: field.height, ...solution };
  if (!deductions) return print(facts);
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

export const run: Action<typeof command> = async (files, flags) => {
  const print = await rowPrinter(flags, CSV_HEADINGS);
  const walk = { noun: "field", label: "solving", onError: reportAndGoOn };
  await forEachFile(files, walk, async (file) => {
    const { levels } = await openFields(file, flags);
    using progress = new FieldProgress(`solving ${file}`, levels.length);
    const isOnScreen = Deno.stdout.isTerminal();
    await forEachReporting(levels, (level) => {
      const field = soundField(level);
      const study = studyField(field, { explain: flags.explain, onProgress: progress.onVisits });
      const solved = { file, level, field, ...study };
      if (print) printRow(solved, print);
      else printPicture(solved);
      if (!study.solution.crossable) raiseStatus(REFUSED);
      if (isOnScreen) stdout.flush();
      progress.finishField();
    });
  });
};
