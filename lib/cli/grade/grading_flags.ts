import { Command, Option } from "../parser.ts";
import { DEFAULT_MEMORY, LEAST_MEMORY } from "../../judge/bounds.ts";
import { parseCount, wholeNumber } from "../flags.ts";
import { timeoutOption } from "../judge_flags.ts";
import { seedOption } from "../seed_flags.ts";

export interface GradingFlags {
  readonly seed?: string;
  readonly timeout?: number;
  readonly memory?: number;
  readonly jobs?: number;
  readonly sandbox?: boolean;
  readonly csv?: boolean;
  readonly json?: boolean;
  readonly output?: string;
  readonly reports?: string;
}

/** A command with the argument and the flags that grading takes, whatever the problem. */
export function gradingCommand(name: string): Command<[string], Partial<GradingFlags>> {
  return new Command(name)
    .argument("<folder>", "holds a source file or a subfolder for each submission")
    .addOption(seedOption())
    .addOption(timeoutOption())
    .option(
      "--memory <MiB>",
      "the memory allowed to a program",
      wholeNumber(LEAST_MEMORY),
      DEFAULT_MEMORY,
    )
    .option("--jobs <n>", "how many to grade at once (default: one for each core)", parseCount)
    .option("--no-sandbox", "run the submissions outside bubblewrap")
    .addOption(new Option("--csv", "print a row of CSV for each submission").conflicts("json"))
    .option("--json", "print one JSON object for each submission")
    .option("-o, --output <file>", "write the grades to a file; .csv or .json chooses the form")
    .option("--reports <folder>", "write a page of feedback for each submission");
}
