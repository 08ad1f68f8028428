import type { Action } from "../parser.ts";
import type { NamedMaze } from "../../../formats/maze/codec.ts";
import { writeMazeFiles } from "../../files/write_mazes.ts";
import { isOnScreen } from "../../files/write_series.ts";
import { generateMaze } from "../../maze/generate.ts";
import { resolveMazeOptions } from "../../maze/generate_options.ts";
import { Progress } from "../../terminal/progress.ts";
import { warnOfWait } from "../../terminal/notes.ts";
import { chooseSeed, itemRange } from "../seed.ts";
import type { command } from "./generate_flags.ts";

export const run: Action<typeof command> = (flags) => {
  const options = resolveMazeOptions(flags);
  const seed = chooseSeed(flags.seed);
  const { first, last } = itemRange(flags);
  const count = last - first + 1;
  // Mazes that scroll by are their own progress, and a bar would land among their rows.
  const hasBar = !isOnScreen(flags.output);

  function* mazes(): Generator<NamedMaze> {
    warnOfWait("carving", options.size);
    using progress = new Progress("generating");
    for (let index = first; index <= last; index++) {
      yield { maze: generateMaze({ ...options, seed, index }) };
      if (hasBar) progress.update(index - first + 1, count);
    }
  }

  const { to, output, scale, solution } = flags;
  return writeMazeFiles(mazes(), { count, firstNumber: first, to, output, scale, solution });
};
