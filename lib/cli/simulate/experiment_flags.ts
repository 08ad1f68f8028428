import { Option } from "../parser.ts";
import { grouped } from "../../../formats/wording.ts";
import { DEFAULT_RUNS } from "../../simulate/defaults.ts";
import { expected, parseCount, wholeNumber } from "../flags.ts";
import { seedOption } from "../seed_flags.ts";
import { reportOptions } from "./report_flags.ts";

const MOST_JOBS = 1024;

export const SWEEP_HELP =
  "\nA list with commas, or FROM..TO:STEP, is a sweep: each combination gets a row.";

function parseShard(text: string): readonly [number, number] {
  const [share, shares] = /^(\d{1,15})\/(\d{1,15})$/.exec(text)?.slice(1).map(Number) ?? [];
  return share >= 1 && share <= shares
    ? [share, shares]
    : expected("I/N with I from 1 to N, such as 2/8");
}

/** Adds the flags that every simulation takes. */
export function withExperimentFlags<Cmd extends { addOption(option: Option): unknown }>(
  command: Cmd,
): Cmd {
  const options = [
    new Option(
      "--runs <n>",
      `the runs of each combination (default: ${
        grouped(DEFAULT_RUNS)
      }, or 1 for a program on files)`,
    )
      .argParser(parseCount),
    seedOption(),
    new Option(
      "--max-moves <n>",
      "cap each run (default: a million, more on a huge board, less with --mms)",
    )
      .argParser(parseCount),
    new Option("--jobs <n>", "how many threads (default: one for each core)")
      .argParser(wholeNumber(1, MOST_JOBS)),
    new Option("--shard <i/n>", "do only the i-th of n shares of the runs; needs --seed")
      .argParser(parseShard),
    new Option("--each <file>", "write a row for each run: CSV for a .csv, else JSON Lines"),
    ...reportOptions(),
  ] as Option[];
  for (const option of options) command.addOption(option);
  return command;
}
