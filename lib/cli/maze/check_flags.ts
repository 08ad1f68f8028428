import { Command, Option } from "../parser.ts";
import { NOTATIONS } from "../../maze/route/notations.ts";
import { examples, parseCount } from "../flags.ts";
import { withMazeInput } from "./input_flags.ts";

export const command = withMazeInput(new Command("check"))
  .description("Check a route through a maze")
  .argument("<file>", "the maze file")
  .addOption(
    new Option("--route <text>", "the route: letters, words or positions").conflicts("routeFile"),
  )
  .option("--route-file <file>", "a file that holds the route, or the maze with it drawn on")
  .option("--level <n>", "the level that the route is for", parseCount)
  .option("--shortest", "accept only a shortest route")
  .option("--record <file>", "save the route as a replay")
  .addOption(new Option("--notation <name>", "how routes are written").choices(NOTATIONS))
  .option("--json", "print the result as one JSON object")
  .addHelpText("after", examples("tauler maze check maze.txt --route RRDD"));
