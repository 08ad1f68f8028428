import { type Diagnostic, isError } from "../../formats/diagnostic.ts";
import type { Size } from "../../formats/geometry.ts";
import { count } from "../../formats/wording.ts";
import { writeError } from "../system/output.ts";
import { type Look, lookOf, visible } from "./style.ts";

const MOST_PER_FILE = 50;
const EXCERPT_WIDTH = 72;

/** The first diagnostics of a file. Errors are never crowded out by warnings. */
export function capped(diagnostics: readonly Diagnostic[]): readonly Diagnostic[] {
  if (diagnostics.length <= MOST_PER_FILE) return diagnostics;
  const errorsFirst = [...diagnostics.filter(isError), ...diagnostics.filter((d) => !isError(d))];
  const kept = new Set(errorsFirst.slice(0, MOST_PER_FILE));
  return diagnostics.filter((diagnostic) => kept.has(diagnostic));
}

/** The part of a line around a column, and the width of what stands before that column. */
function excerptAround(excerpt: string, column: number): { text: string; offset: number } {
  const characters = [...excerpt];
  const from = Math.max(0, Math.min(column - EXCERPT_WIDTH / 2, characters.length - EXCERPT_WIDTH));
  const to = from + EXCERPT_WIDTH;
  const part = (end: number): string =>
    (from > 0 ? "..." : "") + visible(characters.slice(from, end).join("").replaceAll("\t", " "));
  const pastEnd = Math.min(EXCERPT_WIDTH, Math.max(0, column - 1 - characters.length));
  return {
    text: part(to) + (to < characters.length ? "..." : ""),
    offset: [...part(column - 1)].length + pastEnd,
  };
}

/** A diagnostic as a compiler prints one: the place, the line with a caret, and the mend. */
export function renderDiagnostic(diagnostic: Diagnostic, { paint }: Look): string {
  const { file, line, column, tile, excerpt, severity, code, message, mend } = diagnostic;
  const tone = severity === "error" ? "red" : "yellow";
  const place = [visible(file), line, column].filter((part) => part !== null).join(":") +
    (line === null && tile ? `: tile ${tile}` : "");
  const label = paint(["bold", tone], `${severity}[${code}]:`);
  const lines = [`${paint("bold", `${place}:`)} ${label} ${visible(message)}`];
  const gutter = " ".repeat(String(line ?? "").length + 2);
  if (excerpt !== undefined && line !== null) {
    const { text, offset } = excerptAround(excerpt, column ?? 1);
    lines.push(`${paint("dim", ` ${line} |`)} ${text}`);
    lines.push(`${paint("dim", `${gutter}|`)} ${" ".repeat(offset)}${paint(["bold", tone], "^")}`);
  }
  if (mend) lines.push(`${gutter}${paint("cyan", "= help:")} ${visible(mend)}`);
  return `${lines.join("\n")}\n`;
}

/** Prints diagnostics on standard error, for a command whose result is something else. */
export function printDiagnostics(diagnostics: readonly Diagnostic[]): void {
  const look = lookOf(Deno.stderr);
  const shown = capped(diagnostics);
  writeError(shown.map((diagnostic) => renderDiagnostic(diagnostic, look)).join(""));
  const hidden = diagnostics.length - shown.length;
  if (hidden > 0) printNote(`${count(hidden, "more report")} not shown`);
}

let isQuiet = false;

/** Does `--quiet`. Warnings and errors are still printed. */
export function dropNotes(): void {
  isQuiet = true;
}

export function printNote(message: string): void {
  if (isQuiet) return;
  writeError(`${lookOf(Deno.stderr).paint("cyan", "note:")} ${visible(message)}\n`);
}

/** From this many tiles, work on one maze may take over a second. */
const SLOW_TILES = 2 ** 24;

/** A search or a carving has no steps to count, so a person is told of the wait instead. */
export function warnOfWait(work: string, { width, height }: Size): void {
  if (width * height < SLOW_TILES || !Deno.stderr.isTerminal()) return;
  printNote(`${work} a maze of ${width}x${height}, which may take some seconds`);
}

export function printWarning(message: string): void {
  writeError(`${lookOf(Deno.stderr).paint(["bold", "yellow"], "warning:")} ${visible(message)}\n`);
}

export function printError(message: string, mend?: string): void {
  const { paint } = lookOf(Deno.stderr);
  writeError(`${paint(["bold", "red"], "error:")} ${visible(message)}\n`);
  if (mend) writeError(`  ${paint("cyan", "= help:")} ${visible(mend)}\n`);
}
