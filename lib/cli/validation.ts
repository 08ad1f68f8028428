import { type Diagnostic, isError } from "../../formats/diagnostic.ts";
import { fileError } from "../../formats/error.ts";
import { count } from "../../formats/wording.ts";
import { forEachFile, isForeign } from "../files/each_file.ts";
import { stdout } from "../system/output.ts";
import { capped, printNote, renderDiagnostic } from "../terminal/notes.ts";
import { lookOf, visible } from "../terminal/style.ts";
import { raiseStatus, REFUSED, reportAndGoOn } from "./exit.ts";

interface ValidationFlags {
  readonly strict?: boolean;
  readonly json?: boolean;
}

/** What is wrong with some levels of a file. */
export interface Validated {
  readonly levels: number;
  readonly diagnostics: readonly Diagnostic[];
}

interface Validator {
  /** What a file holds: "maze" or "field". */
  readonly noun: string;
  validate(file: string): AsyncIterable<Validated>;
}

function printReport(diagnostic: Diagnostic, { json }: ValidationFlags): void {
  const { file, line, column, level, severity, code, message, mend = null, tile = null } =
    diagnostic;
  if (json) stdout.json({ file, line, column, level, severity, code, message, mend, tile });
  else stdout.line(renderDiagnostic(diagnostic, lookOf(Deno.stdout)));
}

interface ReportCounts {
  levels: number;
  errors: number;
  warnings: number;
  shown: readonly Diagnostic[];
}

/** Counts all the reports, and keeps only those that will be shown. */
async function countReports(parts: AsyncIterable<Validated>): Promise<ReportCounts> {
  const counts: ReportCounts = { levels: 0, errors: 0, warnings: 0, shown: [] };
  for await (const { levels, diagnostics } of parts) {
    const errors = diagnostics.filter(isError).length;
    counts.levels += levels;
    counts.errors += errors;
    counts.warnings += diagnostics.length - errors;
    counts.shown = capped([...counts.shown, ...diagnostics]);
  }
  return counts;
}

/** Prints each file's reports and its summary line, and sets the exit status. */
export function runValidation(
  files: readonly string[],
  flags: ValidationFlags,
  { noun, validate }: Validator,
): Promise<void> {
  const { paint } = lookOf(Deno.stdout);
  const walk = { noun, label: "checking", onError: reportAndGoOn };
  return forEachFile(files, walk, async (file, { isOptional }) => {
    const { levels, errors, warnings, shown } = await countReports(validate(file));
    if (isOptional && shown.some(isForeign)) throw fileError(shown);
    for (const diagnostic of shown) printReport(diagnostic, flags);
    const hidden = errors + warnings - shown.length;
    if (hidden > 0) printNote(`${file}: ${count(hidden, "more report")} not shown`);
    if (errors > 0 || (flags.strict && warnings > 0)) raiseStatus(REFUSED);
    if (flags.json) return;
    const verdict = shown.length === 0 ? paint("green", "no problems") : paint(
      errors ? "red" : "yellow",
      `${count(errors, "error")}, ${count(warnings, "warning")}`,
    );
    stdout.line(`${visible(file)}: ${count(levels, noun)}, ${verdict}`);
  });
}
