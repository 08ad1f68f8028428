import { Option } from "./parser.ts";

/** `--csv`, for a command that also has `--json`. `noun` is what a row describes. */
export const csvOption = (noun: string): Option<"--csv"> =>
  new Option("--csv", `print a row for each ${noun}, for a spreadsheet`).conflicts("json");
