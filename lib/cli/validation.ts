import { type Diagnostic, isError } from "../../formats/diagnostic.ts";
import { count } from "../../formats/wording.ts";
import { stdout } from "../system/output.ts";
import { capped, printNote, renderDiagnostic } from "../terminal/notes.ts";
import { lookOf, visible } from "../terminal/style.ts";
import { forEachReporting, raiseStatus, REFUSED } from "./exit.ts";

interface ValidationFlags {
  readonly strict?: boolean;
  readonly json?: boolean;
}

interface Validator {
  /** What a file holds: "maze" or "field". */
  readonly noun: string;
  validate(file: string): Promise<{ levels: number; diagnostics: readonly Diagnostic[] }>;
}

function printReport(diagnostic: Diagnostic, { json }: ValidationFlags): void {
  const { file, line, column, level, severity, code, message, mend = null, tile = null } =
    diagnostic;
  if (json) stdout.json({ file, line, column, level, severity, code, message, mend, tile });
  else stdout.line(renderDiagnostic(diagnostic, lookOf(Deno.stdout)));
}

/** Prints each file's reports and its summary line, and sets the exit status. */
export function runValidation(
  files: readonly string[],
  flags: ValidationFlags,
  { noun, validate }: Validator,
): Promise<void> {
  const { paint } = lookOf(Deno.stdout);
  return forEachReporting(files, async (file) => {
    const { levels, diagnostics } = await validate(file);
    const shown = capped(diagnostics);
    for (const diagnostic of shown) printReport(diagnostic, flags);
    const hidden = diagnostics.length - shown.length;
    if (hidden > 0) printNote(`${file}: ${count(hidden, "more report")} not shown`);
    const errors = diagnostics.filter(isError).length;
    const warnings = diagnostics.length - errors;
    if (errors > 0 || (flags.strict && warnings > 0)) raiseStatus(REFUSED);
    if (flags.json) return;
    const verdict = diagnostics.length === 0 ? paint("green", "no problems") : paint(
      errors ? "red" : "yellow",
      `${count(errors, "error")}, ${count(warnings, "warning")}`,
    );
    stdout.line(`${visible(file)}: ${count(levels, noun)}, ${verdict}`);
  });
}
