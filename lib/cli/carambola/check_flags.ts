import { Command } from "../parser.ts";
import { examples } from "../flags.ts";
import { timeoutOption } from "../judge_flags.ts";
import { seedOption } from "../seed_flags.ts";

export const command = new Command("check")
  .usage("[options] -- <command...>")
  .argument("<command...>", "the solution: a program and its arguments")
  .addOption(seedOption())
  .addOption(timeoutOption())
  .option("--json", "print the result as one JSON object")
  .option("-o, --output <file>", "save the failing input")
  .addHelpText(
    "after",
    examples(
      "tauler carambola check -- ./solution",
      "tauler carambola check -o failing.inp -- python3 solution.py",
    ),
  );
