import { csvLine } from "../../formats/csv.ts";
import { count } from "../../formats/wording.ts";
import type { Grade } from "../judge/grade/grade.ts";
import type { Problem } from "../judge/problem.ts";
import { type Look, lookWith, visible } from "../terminal/style.ts";
import { type Column, tableLines } from "../terminal/table.ts";
import { clip, displayWidth, wrap } from "../terminal/width.ts";
import { verdictLines, verdictTone } from "./verdict.ts";

type Row = Pick<Grade, "submission" | "language" | "verdict" | "mistake" | "input">;

export function gradeRow({ submission, language, verdict, mistake, input }: Grade): Row {
  return { submission, language, verdict, mistake, input };
}

export const GRADES_CSV_HEADER = "submission,language,verdict,mistake,input\n";
/** A spreadsheet's cell holds no more. */
const LONGEST_CELL = 32_000;

export function gradeCsv({ submission, language, verdict, mistake, input }: Grade): string {
  const cell = input && input.length > LONGEST_CELL
    ? "(too long for a cell: see --reports)"
    : input;
  const why = mistake && `${mistake.code}: ${mistake.message}`;
  return csvLine([submission, language, verdict, why, cell]);
}

const NOT_GRADED = "not graded";
const WIDEST_INPUT = 40;
const WIDEST_ERROR = 100;

function shortened(text: string, width: number): string {
  const line = visible(text.slice(0, 2 * width));
  return displayWidth(line) > width ? `${clip(line, width - 3)}...` : line;
}

/** The last column: the mistake with its input on one line, or why there was no run. */
function detailOf({ mistake, input }: Grade): string {
  if (!mistake) return "";
  if (input === null) return shortened(mistake.message, WIDEST_ERROR);
  return `${mistake.code} on ${shortened(input.trimEnd().replaceAll("\n", " / "), WIDEST_INPUT)}`;
}

/** A row for each submission, and how many got each verdict. */
export function gradeTable(grades: readonly Grade[], look: Look): string[] {
  const columns: Column<Grade>[] = [
    { heading: "submission", cell: ({ submission }) => visible(submission) },
    { heading: "language", cell: ({ language }) => language ?? "-" },
    { heading: "verdict", cell: ({ verdict }) => look.paint(verdictTone(verdict), verdict ?? "-") },
    { heading: "mistake", cell: detailOf },
  ];
  const tally = ["AC", "PE", "IC", "WA", "EE", "CE", null].flatMap((verdict) => {
    const { length } = grades.filter((grade) => grade.verdict === verdict);
    return length > 0 ? [`${length} ${verdict ?? NOT_GRADED}`] : [];
  });
  const summary = `${count(grades.length, "submission")}: ${tally.join(", ")}`;
  return [...tableLines(grades, columns, look), "", summary];
}

const PAGE_COLUMNS = 100;
const MOST_COMPILER_LINES = 40;

function unjudgedLines({ verdict, mistake, compilerOutput }: Grade): string[] {
  const printed = compilerOutput?.trimEnd().split(/\r?\n/).slice(0, MOST_COMPILER_LINES) ?? [];
  const indented = (line: string): string => `  ${visible(line.replaceAll("\t", "    "))}`;
  return [
    verdict ? "CE: compilation error" : "Not graded",
    "",
    ...wrap(mistake!.message, PAGE_COLUMNS - 2).map(indented),
    ...printed.length > 1 ? ["", "The compiler printed:", ...printed.map(indented)] : [],
  ];
}

/** A page of plain text for the submission's author. */
export function feedbackPage(grade: Grade, { noun }: Pick<Problem<unknown>, "noun">): string {
  const { submission, language, check, input } = grade;
  const wholeInput = "all of it is at the end of this page";
  const layout = { noun, look: lookWith(false, false), columns: PAGE_COLUMNS, wholeInput };
  const body = check ? verdictLines(check, layout) : unjudgedLines(grade);
  const isCut = body.some((line) => line.endsWith(`(${wholeInput})`));
  return [
    visible(submission) + (language ? ` (${language})` : ""),
    "",
    ...body,
    ...check ? ["", `The tests were made with --seed ${visible(check.seed)}.`] : [],
    ...isCut ? ["", "The whole failing input:", input!.trimEnd()] : [],
    "",
  ].join("\n");
}
