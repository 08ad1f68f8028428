import { INVALID_CHARACTER } from "./verdict.ts";

/** The kind of mistake that a solution has made. */
export interface Mistake {
  /** A stable name for it, such as `corner-listed`. */
  readonly code: string;
  /** What is wrong, and what the rule is. */
  readonly message: string;
}

export function mistake(code: string, message: string): Mistake {
  return { code, message };
}

/** Why an output is IC. */
export function characterMistake(
  got: string,
  rule: string = "Only printable ASCII is allowed.",
): Mistake {
  const [character] = got.match(INVALID_CHARACTER)!;
  const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
  const what = character === "\ufffd" ? "a byte that is not ASCII" : `the character U+${code}`;
  const cause = character === "\0"
    ? "A zero byte is often an array element that was never given a value."
    : rule;
  return mistake("invalid-character", `The output has ${what}. ${cause}`);
}
