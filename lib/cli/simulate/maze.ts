import type { Action } from "../parser.ts";
import { usageError } from "../../../formats/error.ts";
import { type OpenMazeOptions, openMazes, playableMaze } from "../../files/open_mazes.ts";
import type { MazeAlgorithm } from "../../maze/generators/table.ts";
import type { ExperimentLevel } from "../../simulate/experiment.ts";
import { mazeInput } from "../maze/input_flags.ts";
import { agentsNamed } from "./agents.ts";
import { runExperiment } from "./experiment.ts";
import type { command } from "./maze_flags.ts";

async function levelsIn(
  files: readonly string[],
  options: OpenMazeOptions,
): Promise<ExperimentLevel[] | undefined> {
  if (files.length === 0) {
    if (Object.values(options).every((value) => value === undefined)) return undefined;
    throw usageError("--level, --from, --legend, --start and --goal need a maze file");
  }
  const levels: ExperimentLevel[] = [];
  for (const file of new Set(files)) {
    for (const level of (await openMazes(file, options)).levels) {
      levels.push({ file, level: level.level, maze: playableMaze(level, file) });
    }
  }
  return levels;
}

export const run: Action<typeof command> = async (files, flags) =>
  runExperiment(
    {
      game: "maze",
      agents: agentsNamed(flags.agent),
      algorithms: flags.algorithm as MazeAlgorithm[] | undefined,
      sizes: flags.size,
      braids: flags.braid,
      levels: await levelsIn(files, mazeInput(flags)),
    },
    flags,
    files,
  );
