import { Command, Option } from "../parser.ts";
import { formatNames, namesWith } from "../../../formats/maze/table.ts";
import { examples, parseCount, suggesting } from "../flags.ts";
import { withMazeInput } from "./input_flags.ts";

export const command = withMazeInput(new Command("solve"))
  .description("Draw each maze with a shortest route to its nearest goal")
  .argument("<file...>", "the maze files, or - for standard input")
  .option("--level <n>", "solve only this level", parseCount)
  .option(
    "-o, --output <file>",
    "draw the route in this file; a .png of a picture shows the original",
  )
  .addOption(suggesting(
    formatNames("shows-route"),
    new Option("--to <format>", `${namesWith("shows-route")} (default: by extension, else grid)`),
  ))
  .option("--scale <pixels>", "the size of a tile in the drawing", parseCount)
  .addOption(
    new Option("--scen <file>", "answer the Moving AI problems in this file instead")
      .conflicts(["output", "to", "scale"]),
  )
  .option("--json", "print one JSON object for each maze or problem")
  .addHelpText(
    "after",
    examples(
      "tauler maze solve laberintos.txt --level 2",
      "tauler maze solve puzzle.jpg -o solved.png",
      "tauler maze solve maze.csv --legend wall=0 --start 0,0 --goal 9,9",
      "tauler maze solve arena.map --scen arena.map.scen",
    ),
  );
