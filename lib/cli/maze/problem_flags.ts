import { Option } from "../parser.ts";
import { MAZE_ANSWERS, NAMED_PROBLEMS, SOLVER_INPUTS } from "../../judge/maze/choices.ts";
import { type Notation, NOTATIONS } from "../../maze/route/notations.ts";
import { parseSize } from "../flags.ts";

export const notationOption = (): Option<
  "--notation <name>",
  undefined,
  undefined,
  undefined,
  false,
  Notation
> => new Option("--notation <name>", "how routes are written (default: any)").choices(NOTATIONS);

/** Adds the other flags that make up `MazeProblemOptions`. */
export function withMazeProblem<Cmd extends { addOption(option: Option): unknown }>(
  command: Cmd,
): Cmd {
  const options = [
    new Option("--input <format>", "the format of a solver's maze (default: laberintos)")
      .choices(SOLVER_INPUTS),
    new Option("--answer <kind>", "what a solver prints (default: moves)").choices(MAZE_ANSWERS),
    new Option("--as <name>", "give a solver its maze as this file, in a scratch working folder"),
    new Option("--problem <name>", "judge by a published problem's rules").choices(NAMED_PROBLEMS),
    new Option("--max-size <WxH>", "test no maze that is wider or taller").argParser(parseSize),
  ] as Option[];
  for (const option of options) command.addOption(option);
  return command;
}
