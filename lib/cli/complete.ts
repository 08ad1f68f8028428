import type { Action } from "./parser.ts";
import type { CommandUnknownOpts, Option } from "./parser.ts";
import { stdout } from "../system/output.ts";
import { suggestionsFor } from "./flags.ts";
import { buildProgram } from "./program.ts";
import type { command } from "./complete_flags.ts";

type Candidate = readonly [word: string, description: string];

/** Where some whole words have led. */
interface Context {
  readonly command: CommandUnknownOpts;
  /** The flag that the next word is the value of. */
  readonly flag?: Option;
  /** How many arguments the command has had. */
  readonly operands: number;
}

function flagNamed({ options }: CommandUnknownOpts, name: string): Option | undefined {
  return options.find(({ long, short }) => name === long || name === short);
}

function advance({ command, flag, operands }: Context, word: string): Context {
  if (flag) return { command, operands };
  if (/^-./.test(word)) {
    const named = flagNamed(command, word);
    return { command, operands, flag: named?.required ? named : undefined };
  }
  const child = operands === 0 && command.commands.find((child) => child.name() === word);
  if (child) return { command: child, operands };
  return { command, operands: word === "help" ? operands : operands + 1 };
}

/** `lead` is what stays before the value: the flag itself, or the earlier items of a list. */
function valuesOf(flag: Option | undefined, lead: string, typed: string): Candidate[] {
  const earlier = typed.slice(0, typed.lastIndexOf(",") + 1);
  return (flag ? suggestionsFor(flag) : []).map((value) => [lead + earlier + value, ""]);
}

function candidates({ command, flag, operands }: Context, word: string): Candidate[] {
  if (flag) return valuesOf(flag, "", word);
  const [, name, value] = /^(--[^=]+)=(.*)$/s.exec(word) ?? [];
  if (name) return valuesOf(flagNamed(command, name), `${name}=`, value);
  const help = command.createHelp();
  if (word.startsWith("-")) {
    return help.visibleOptions(command).map(({ long, description }) => [long!, description]);
  }
  const children = operands === 0 ? help.visibleCommands(command) : [];
  const choices = command.registeredArguments[operands]?.argChoices ?? [];
  return [
    ...children.map((child): Candidate => [child.name(), help.subcommandDescription(child)]),
    ...choices.map((choice): Candidate => [choice, ""]),
  ];
}

export const run: Action<typeof command> = async (words): Promise<void> => {
  const word = words.at(-1) ?? "";
  const before = words.slice(0, -1);
  // What follows `--` is another program's command line.
  if (!before.includes("--")) {
    // Tab needs just what `--help` would show here.
    const command = await buildProgram([...before, "--help"]);
    const context = before.reduce(advance, { command, operands: 0 });
    for (const [candidate, description] of candidates(context, word)) {
      if (candidate.startsWith(word)) stdout.line(`${candidate}\t${description}`);
    }
  }
  // Scripts that were written by earlier releases expect this last line.
  stdout.line(":0");
};
