import { Command } from "../parser.ts";
import { examples, parseCount } from "../flags.ts";
import { withMazeInput } from "./input_flags.ts";

export const command = withMazeInput(new Command("solve"))
  .description("Draw each maze with a shortest route to its nearest goal")
  .argument("<file...>", "the maze files, or - for standard input")
  .option("--level <n>", "solve only this level", parseCount)
  .option("--scen <file>", "answer the Moving AI problems in this file instead")
  .option("--json", "print one JSON object for each maze or problem")
  .addHelpText(
    "after",
    examples(
      "tauler maze solve laberintos.txt --level 2",
      "tauler maze solve maze.csv --legend wall=0 --start 0,0 --goal 9,9",
      "tauler maze solve arena.map --scen arena.map.scen",
    ),
  );
