import { count } from "../../formats/wording.ts";
import type { SolutionCheck } from "../judge/check_result.ts";
import type { Verdict } from "../judge/verdict.ts";
import { differenceLines } from "./output_difference.ts";
import { type Look, visible } from "../terminal/style.ts";
import { wrap } from "../terminal/width.ts";

const NAMES: Readonly<Record<Verdict, string>> = {
  AC: "accepted",
  PE: "presentation error",
  IC: "invalid character",
  WA: "wrong answer",
  EE: "execution error",
};

const MOST_INPUT_LINES = 8;
const MOST_STDERR_LINES = 10;
const WIDEST_PROSE = 80;

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${visible(line.replaceAll("\t", "    "))}`.trimEnd());
}

function inputLines({ input, smallest }: SolutionCheck, { paint }: Look): string[] {
  if (input === null) return [];
  const lines = input.trimEnd().split("\n");
  const hidden = lines.length - MOST_INPUT_LINES;
  return [
    paint("bold", smallest ? "Smallest failing input:" : "Smallest failing input found:"),
    ...indented(lines.slice(0, MOST_INPUT_LINES)),
    ...hidden > 0 ? [`  and ${count(hidden, "more line")} (-o FILE saves them all)`] : [],
  ];
}

function stderrLines({ verdict, stderr }: SolutionCheck, { paint }: Look): string[] {
  if (verdict !== "EE" || !stderr?.trim()) return [];
  const tail = stderr.trimEnd().split(/\r?\n/).slice(-MOST_STDERR_LINES);
  return [paint("bold", "The end of its standard error:"), ...indented(tail)];
}

function mistakeLines({ mistake }: SolutionCheck, { paint }: Look, columns: number): string[] {
  if (!mistake) return [];
  const prose = wrap(mistake.message, Math.min(columns, WIDEST_PROSE) - 3);
  return [paint("bold", `Mistake: ${mistake.code}`), ...indented(prose)];
}

/** A verdict, and after a failure the input, both outputs and the kind of mistake. */
export function verdictLines(result: SolutionCheck, look: Look, columns: number): string[] {
  const { verdict, boards, expected, got } = result;
  const tone = verdict === "AC" ? "green" : verdict === "PE" ? "yellow" : "red";
  const title = look.paint(["bold", tone], `${verdict}: ${NAMES[verdict]}`);
  if (expected === null || got === null) return [`${title} on ${count(boards, "board")}`];
  const sections = [
    inputLines(result, look),
    // Where a slow program happened to be stopped says nothing.
    result.mistake?.code === "too-slow" ? [] : differenceLines({ expected, got }, look, columns),
    stderrLines(result, look),
    mistakeLines(result, look, columns),
  ];
  return [title, ...sections.flatMap((lines) => lines.length > 0 ? ["", ...lines] : [])];
}
