import { resolve } from "node:path";
import { usageError } from "../../formats/error.ts";
import type { Messages } from "../game/messages/en.ts";
import { isStandardInput } from "../system/input.ts";
import { type Language, messagesIn } from "../game/messages/languages.ts";
import { localeLanguages } from "../system/platform.ts";

/** What `play` and `mines play` have in common. */
export interface PlayOptions {
  /** The file of boards; `-` for standard input. */
  readonly file?: string;
  readonly level?: number;
  readonly resume?: boolean;
  readonly daily?: boolean;
  readonly fog?: boolean;
  readonly record?: string;
  readonly save?: string;
  readonly stats?: string;
  readonly player?: string;
  readonly lang?: Language;
  readonly json?: boolean;
}

/** Whether the keys come from a pipe. With the boards on standard input, they come from the terminal. */
export function isPiped({ file }: PlayOptions): boolean {
  return !Deno.stdin.isTerminal() && !isStandardInput(file ?? "");
}

export function checkPlayOptions(options: PlayOptions): void {
  const { file, resume, daily, save, stats, record, player } = options;
  for (const [flag, path] of [["--save", save], ["--stats", stats], ["--record", record]]) {
    if (path === "-" || path === "") throw usageError(`${flag} needs the name of a file`);
  }
  if (daily && file !== undefined) {
    throw usageError(`--daily deals a board, but ${file} gives one already`);
  }
  if (player?.trim() === "") throw usageError("--player needs a name");
  const isSave = (path: string | undefined): boolean =>
    save !== undefined && path !== undefined && resolve(save) === resolve(path);
  if (isSave(stats) || (isSave(file) && !resume)) {
    throw usageError(`saving to ${save} would destroy what it holds`, "give --save its own file");
  }
}

/** The texts in the language of `--lang`, else in that of the locale. */
export function messagesFor({ lang }: { readonly lang?: Language }): Messages {
  return messagesIn(lang ? [lang] : localeLanguages());
}
