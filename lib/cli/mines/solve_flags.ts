import { Command } from "../parser.ts";
import { examples, parseCount } from "../flags.ts";
import { csvOption } from "../row_flags.ts";

export const command = new Command("solve")
  .argument("<file...>", "the minefield files or folders, or - for standard input")
  .option("--level <n>", "solve only this level", parseCount)
  .option("--explain", "give each deduction in words")
  .option("--json", "print one JSON object for each field")
  .addOption(csvOption("field").conflicts("explain"))
  .addHelpText("after", examples("tauler mines solve fields.txt --level 2 --explain"));
