/** The languages that a submission may be in. */
export type SubmissionLanguage = "C" | "C++" | "Java" | "Python" | "JavaScript";

/** A file of a submission. Its name is its path from the submission's top, with `/` between. */
export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

const ENDINGS: readonly (readonly [SubmissionLanguage, RegExp])[] = [
  ["C", /\.c$/i],
  ["C++", /\.(cc|cpp|cxx|c\+\+)$/i],
  ["Java", /\.java$/i],
  ["Python", /\.py3?$/i],
  ["JavaScript", /\.[cm]?js$/i],
];

export function languageOf(name: string): SubmissionLanguage | null {
  return ENDINGS.find(([, ending]) => ending.test(name))?.[0] ?? null;
}

/** Whether a file is source, or something that source needs beside it. */
export function isNeeded(name: string): boolean {
  return languageOf(name) !== null || /\.(h|hh|hpp|hxx|inc|tpp)$|(^|\/)package\.json$/i.test(name);
}

// Every part may end with the text, so that one left open is scanned once.
const COMMENTS_AND_STRINGS = /\/\/.*|\/\*[^]*?(\*\/|$)|"(\\.|[^"\\\n])*"?|'(\\.|[^'\\\n]){0,6}'/g;

/** C, C++ or Java without its comments and strings. */
export function bareCode({ text }: SourceFile): string {
  return text.replace(COMMENTS_AND_STRINGS, " ");
}
