/**
 * Jutge's verdicts: accepted, presentation error, invalid character, wrong answer, and execution
 * error (a crash or a time-out).
 */
export type Verdict = "AC" | "PE" | "IC" | "WA" | "EE";

const MILDEST_FIRST: readonly Verdict[] = ["AC", "PE", "IC", "WA", "EE"];

/** Across tests, the verdict with the highest gravity stands. */
export function gravity(verdict: Verdict): number {
  return MILDEST_FIRST.indexOf(verdict);
}

export const INVALID_CHARACTER = /[^ -~\t\r\n]/u;

/** As on Jutge, a lone CR ends a line too. */
export function withLf(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** What is left of a text when spacing and letter case do not count. */
export function loosely(text: string): string {
  return text.replace(/\s+/g, " ").trim().toUpperCase();
}

/**
 * The verdict of Jutge's standard checker on the output of a run that ended well.
 *
 * @example
 * ```ts
 * import { judgeOutput } from "@tauler/tauler";
 *
 * judgeOutput(": no\n\n", ": NO\n"); // "PE"
 * ```
 */
export function judgeOutput(expected: string, got: string): Verdict {
  if (withLf(got) === withLf(expected)) return "AC";
  if (INVALID_CHARACTER.test(got)) return "IC";
  return loosely(got) === loosely(expected) ? "PE" : "WA";
}

/** Where two outputs part, counted from 0. A text that has ended has no line there. */
export interface Difference {
  readonly line: number;
  readonly column: number;
}

export function firstDifference(expected: string, got: string): Difference | null {
  if (expected === got) return null;
  let at = 0;
  while (expected[at] === got[at]) at++;
  const before = expected.slice(0, at).split("\n");
  return { line: before.length - 1, column: before.at(-1)!.length };
}
