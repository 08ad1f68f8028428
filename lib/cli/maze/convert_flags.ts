import { Command } from "../parser.ts";
import { examples, parseCount } from "../flags.ts";
import { withMazeInput } from "./input_flags.ts";
import { withMazeOutput } from "./output_flags.ts";

export const command = withMazeOutput(withMazeInput(new Command("convert")))
  .argument(
    "<file...>",
    "the maze files or folders, or - for standard input; several make one pack",
  )
  .option("--level <n>", "convert only this level", parseCount)
  .addHelpText(
    "after",
    examples(
      "tauler maze convert maze.png -o laberintos.txt",
      'tauler maze convert laberintos.txt --solution -o "level-{n}.svg"',
      'tauler maze convert contests -o "pictures/{name}.png"',
      'tauler maze convert contests --per-page 2 --answers --title "Contests" -o book.pdf',
    ),
  );
