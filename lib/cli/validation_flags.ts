import { Command } from "./parser.ts";

/** The arguments that every `validate` command takes. */
export const validateCommand = (): Command<[string[]], { strict?: true; json?: true }> =>
  new Command("validate")
    .argument("<file...>", "the files or folders to check, or - for standard input")
    .option("--strict", "exit with 1 on warnings too")
    .option("--json", "print one JSON object for each report");
