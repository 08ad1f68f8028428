import { count } from "../../formats/wording.ts";
import type { SolutionCheck } from "../judge/check_result.ts";
import type { Problem } from "../judge/problem.ts";
import type { Verdict } from "../judge/verdict.ts";
import { type Comparison, differenceLines } from "./output_difference.ts";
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
const MOST_MAZE_LINES = 24;
const MOST_STDERR_LINES = 10;
const WIDEST_PROSE = 80;

/** How a verdict is laid out. */
export interface VerdictLayout extends Pick<Problem<unknown>, "noun"> {
  readonly look: Look;
  readonly columns: number;
  /** Where to find an input that is too large to show. */
  readonly wholeInput: string;
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${visible(line.replaceAll("\t", "    "))}`.trimEnd());
}

/** The top left of a text, and a last line that says what is left out. */
function excerpt(text: string, rows: number, columns: number): { lines: string[]; cut: string } {
  const all = text.trimEnd().split(/\r?\n/);
  const shown = all.slice(0, rows);
  const room = columns - 3;
  const isWide = shown.some((line) => line.length > room);
  const hidden = all.length - shown.length;
  return {
    lines: indented(shown.map((line) => line.length > room ? `${line.slice(0, room - 1)}>` : line)),
    cut: hidden > 0 ? `and ${count(hidden, "more line")}` : isWide ? "and more to the right" : "",
  };
}

function inputLines({ input, smallest }: SolutionCheck, layout: VerdictLayout): string[] {
  if (input === null) return [];
  const { look, noun, columns, wholeInput } = layout;
  const isSmallMaze = noun === "maze" && input.split("\n").length <= MOST_MAZE_LINES;
  const { lines, cut } = excerpt(input, isSmallMaze ? MOST_MAZE_LINES : MOST_INPUT_LINES, columns);
  return [
    look.paint("bold", smallest ? "Smallest failing input:" : "Smallest failing input found:"),
    ...lines,
    ...cut ? [`  ${cut} (${wholeInput})`] : [],
  ];
}

/** A maze may have many right answers, so the place where two part says nothing. */
function answerLines({ expected, got }: Comparison, { look, columns }: VerdictLayout): string[] {
  const section = (heading: string, text: string): string[] => {
    const { lines, cut } = excerpt(text.trim() ? text : "(nothing)", MOST_INPUT_LINES, columns);
    return [look.paint("bold", heading), ...lines, ...cut ? [`  ${cut}`] : []];
  };
  return [...section("A right answer:", expected), "", ...section("Its answer:", got)];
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

export function verdictTone(verdict: string | null): "green" | "yellow" | "red" {
  return verdict === "AC" ? "green" : verdict === "PE" ? "yellow" : "red";
}

/** A verdict, and after a failure the input, both outputs and the kind of mistake. */
export function verdictLines(result: SolutionCheck, layout: VerdictLayout): string[] {
  const { verdict, boards, expected, got } = result;
  const { look, columns, noun } = layout;
  const title = look.paint(["bold", verdictTone(verdict)], `${verdict}: ${NAMES[verdict]}`);
  if (expected === null || got === null) return [`${title} on ${count(boards, noun)}`];
  const compare = (): string[] =>
    noun === "maze"
      ? answerLines({ expected, got }, layout)
      : differenceLines({ expected, got }, look, columns);
  const sections = [
    inputLines(result, layout),
    // Where a slow program happened to be stopped says nothing.
    result.mistake?.code === "too-slow" ? [] : compare(),
    stderrLines(result, look),
    mistakeLines(result, look, columns),
  ];
  return [title, ...sections.flatMap((lines) => lines.length > 0 ? ["", ...lines] : [])];
}
