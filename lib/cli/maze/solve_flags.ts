import { Command, Option } from "../parser.ts";
import { formatNames, namesWith } from "../../../formats/maze/table.ts";
import {
  CONVENTIONS,
  HEURISTICS,
  SEARCH_NAMES,
  type SearchConvention,
  type SearchHeuristic,
} from "../../maze/search/options.ts";
import { examples, expected, parseCount, parseNumber, suggesting } from "../flags.ts";
import { csvOption } from "../row_flags.ts";
import { withMazeInput } from "./input_flags.ts";
import { withWallFlags } from "./picture_flags.ts";

const ALGORITHMS = [...SEARCH_NAMES, "all"] as const;
type Algorithms = (typeof ALGORITHMS)[number][];

/** The flag may be repeated, and each time adds to the list. */
function parseAlgorithms(text: string, earlier: Algorithms = []): Algorithms {
  const named = text.toLowerCase().split(",").map((word) =>
    ALGORITHMS.find((name) => name === word.trim()) ??
      expected(`names from ${ALGORITHMS.join(", ")}, with commas between them`)
  );
  return [...earlier, ...named];
}

export const command = withWallFlags(withMazeInput(new Command("solve")))
  .argument("<file...>", "the maze files or folders, or - for standard input")
  .option("--level <n>", "solve only this level", parseCount)
  .option(
    "-o, --output <file>",
    "draw the route in this file; a .png of a picture shows the original",
  )
  .addOption(suggesting(
    [...formatNames("shows-route"), "gif"],
    new Option(
      "--to <format>",
      `${namesWith("shows-route")} (default: by extension, else grid); gif for searches`,
    ),
  ))
  .option("--scale <pixels>", "the size of a tile in the drawing", parseCount)
  .addOption(suggesting(
    ALGORITHMS,
    new Option("--algorithm <names>", `search by ${ALGORITHMS.join(", ")}; commas join several`)
      .argParser(parseAlgorithms),
  ))
  .addOption(
    new Option("--convention <course>", "count as this course does (default: berkeley)")
      .choices(Object.keys(CONVENTIONS) as SearchConvention[]),
  )
  .addOption(
    new Option("--heuristic <name>", "the guess of astar and greedy (default: manhattan)")
      .choices(Object.keys(HEURISTICS) as SearchHeuristic[]),
  )
  .option("--weight <factor>", "what astar multiplies its guess by (default: 1)", parseNumber)
  .addOption(
    new Option("--watch", "animate the searches in the terminal")
      .conflicts(["output", "to", "scale", "style", "wallWidth", "json", "csv"]),
  )
  .addOption(
    new Option("--scen <file>", "answer the Moving AI problems in this file instead")
      .conflicts(["output", "to", "scale", "style", "wallWidth", "algorithm"]),
  )
  .option("--json", "print one JSON object for each maze, search or problem")
  .addOption(csvOption("maze, search or problem"))
  .addHelpText(
    "after",
    examples(
      "tauler maze solve laberintos.txt --level 2",
      "tauler maze solve puzzle.jpg -o solved.png",
      "tauler maze solve laberintos.txt --level 3 --algorithm bfs,astar --watch",
      "tauler maze solve laberintos.txt --level 3 --algorithm all -o searches.gif",
      "tauler maze solve maze.csv --legend wall=0 --start 0,0 --goal 9,9",
      "tauler maze solve arena.map --scen arena.map.scen",
    ),
  );

export type SolveFlags = ReturnType<typeof command.opts>;
