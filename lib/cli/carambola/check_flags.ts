import { Command } from "../parser.ts";
import { DEFAULT_TIMEOUT } from "../../judge/judge.ts";
import { examples, parseSeconds } from "../flags.ts";
import { seedOption } from "../seed_flags.ts";

export const command = new Command("check")
  .description("Judge a solution as Jutge would, and find the smallest input on which it fails")
  .usage("[options] -- <command...>")
  .argument("<command...>", "the solution: a program and its arguments")
  .addOption(seedOption())
  .option("--timeout <seconds>", "the time allowed for each run", parseSeconds, DEFAULT_TIMEOUT)
  .option("--json", "print the result as one JSON object")
  .option("-o, --output <file>", "save the failing input")
  .addHelpText(
    "after",
    examples(
      "tauler carambola check -- ./solution",
      "tauler carambola check -o failing.inp -- python3 solution.py",
    ),
  );
