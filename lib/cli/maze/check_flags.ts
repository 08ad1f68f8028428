import { Command, Option } from "../parser.ts";
import { examples, parseCount } from "../flags.ts";
import { timeoutOption } from "../judge_flags.ts";
import { seedOption } from "../seed_flags.ts";
import { withMazeInput } from "./input_flags.ts";
import { notationOption, withMazeProblem } from "./problem_flags.ts";

export const ROUTE_FLAGS = "Options for a route:";
export const SOLVER_FLAGS = "Options for a solver:";

const forRoute = withMazeInput(
  new Command("check")
    .usage(
      "<file> (--route <text> | --route-file <file>) [options]\n       tauler maze check [options] -- <command...>",
    )
    .argument(
      "<file|command...>",
      "the maze file or folder, or after -- a program and its arguments",
    )
    .addOption(notationOption())
    .option("--json", "print the result as one JSON object")
    .optionsGroup(ROUTE_FLAGS)
    .addOption(
      new Option("--route <text>", "the route: letters, words or positions").conflicts("routeFile"),
    )
    .option("--route-file <file>", "a file with the route, which may be drawn on the maze")
    .option("--level <n>", "the level that the route is for", parseCount)
    .option("--shortest", "accept only a shortest route")
    .option("--record <file>", "save the route as a replay"),
);

export const command = withMazeProblem(forRoute.optionsGroup(SOLVER_FLAGS))
  .addOption(seedOption())
  .addOption(timeoutOption())
  .option("-o, --output <file>", "save the failing input")
  // The flags that every command is given belong to both forms.
  .optionsGroup("Options:")
  .addHelpText(
    "after",
    examples(
      "tauler maze check maze.txt --route RRDD",
      "tauler maze check laberintos.txt --level 2 --route-file answer.txt --shortest",
      "tauler maze check --answer shortest -- python3 solver.py",
      "tauler maze check --problem cses -- ./labyrinth",
    ),
  );
