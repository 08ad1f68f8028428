import { usageError } from "../../formats/error.ts";
import { BACKSLASH_ESCAPES } from "./platform.ts";

/** Space, a quoted piece, an escaped character, or any other single character. */
const PIECES = /(\s+)|'([^']*)'|"((?:[^"\\]|\\[^])*)"|\\([^])|[^]/gu;
/** The same where a backslash parts the folders of a path. */
const PIECES_WITHOUT_ESCAPES = /(\s+)|'([^']*)'|"([^"]*)"|[^]/gu;

function plainCharacter(character: string, command: string): string {
  if (/['"]/.test(character)) throw usageError(`a quote is not closed in the command ${command}`);
  if (!/[|&;<>]/.test(character)) return character;
  throw usageError(
    `the command ${command} has a ${character}, but it is run without a shell`,
    "put it in a script, or name a shell: sh -c '...'",
  );
}

/** Splits a command into words as a shell does. Nothing in it is expanded. */
export function commandWords(command: string, hasEscapes: boolean = BACKSLASH_ESCAPES): string[] {
  const words: string[] = [];
  let isInWord = false;
  for (const piece of command.matchAll(hasEscapes ? PIECES : PIECES_WITHOUT_ESCAPES)) {
    const [whole, space, single, double, escaped] = piece;
    if (space !== undefined) isInWord = false;
    if (space !== undefined || escaped === "\n") continue;
    const unescaped = hasEscapes ? double?.replace(/\\(?:(["\\$`])|\n)/g, "$1") : double;
    const text = single ?? unescaped ?? escaped ?? plainCharacter(whole, command);
    words.push(isInWord ? words.pop() + text : text);
    isInWord = true;
  }
  return words;
}
