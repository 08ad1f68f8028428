import { Command } from "../parser.ts";
import { examples } from "../flags.ts";
import { reportOptions } from "./report_flags.ts";

export const command = new Command("summarize")
  .argument("<file...>", "files of runs, as JSON Lines or CSV, or - for standard input")
  .addHelpText(
    "after",
    examples(
      "tauler simulate summarize shard-*.jsonl --plot out.svg",
      "tauler simulate summarize runs.csv --by agent",
    ),
  );

for (const option of reportOptions()) command.addOption(option);
