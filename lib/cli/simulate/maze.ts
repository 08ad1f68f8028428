import type { Action } from "../parser.ts";
import type { MazeAlgorithm } from "../../maze/generators/names.ts";
import { mazeInput } from "../maze/input.ts";
import { agentsIn } from "./agents.ts";
import { runExperiment } from "./experiment.ts";
import { levelsIn } from "./levels.ts";
import type { command } from "./maze_flags.ts";

export const run: Action<typeof command> = async (paths, flags) => {
  const agents = agentsIn(flags);
  const contest = flags.contest ?? flags.mms !== undefined;
  const levels = await levelsIn(paths, mazeInput(flags), contest);
  await runExperiment(
    {
      game: "maze",
      agents,
      algorithms: flags.algorithm as MazeAlgorithm[] | undefined,
      sizes: flags.size,
      braids: flags.braid,
      levels,
      contest,
      until: flags.until,
    },
    flags,
    [...new Set(levels?.map(({ file }) => file))],
  );
};
