import { Command } from "../parser.ts";
import { examples, parseCount } from "../flags.ts";
import { csvOption } from "../row_flags.ts";
import { withMazeInput } from "./input_flags.ts";

export const command = withMazeInput(new Command("info"))
  .argument("<file...>", "the maze files or folders, or - for standard input")
  .option("--level <n>", "measure only this level", parseCount)
  .option("--json", "print one JSON object for each maze")
  .addOption(csvOption("maze"))
  .addHelpText(
    "after",
    examples("tauler maze info laberintos.txt", "tauler maze info class --csv"),
  );
