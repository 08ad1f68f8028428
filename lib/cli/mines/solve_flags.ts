import { Command } from "../parser.ts";
import { examples, parseCount } from "../flags.ts";

export const command = new Command("solve")
  .description("Draw a way across each field, and tell whether it takes a guess")
  .argument("<file...>", "the minefield files, or - for standard input")
  .option("--level <n>", "solve only this level", parseCount)
  .option("--explain", "give each deduction in words")
  .option("--json", "print one JSON object for each field")
  .addHelpText("after", examples("tauler mines solve fields.txt --level 2 --explain"));
