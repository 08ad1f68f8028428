import { Command } from "../parser.ts";
import { usageError } from "../../../formats/error.ts";
import { type OpenMazeOptions, openMazes, playableMaze } from "../../files/open_mazes.ts";
import { resolveMazeOptions } from "../../maze/generate_options.ts";
import { MAZE_ALGORITHMS, type MazeAlgorithm } from "../../maze/generators/table.ts";
import { MAZE_AGENTS } from "../../simulate/agents/table.ts";
import type { ExperimentLevel } from "../../simulate/experiment.ts";
import { examples, parseCount } from "../flags.ts";
import { mazeInput, withMazeInput } from "../maze/input_flags.ts";
import { agentOption, agentsNamed, timeoutOption } from "./agent_flags.ts";
import { runExperiment, SWEEP_HELP, withExperimentFlags } from "./experiment.ts";
import { fractionSweep, namesOption, sizeSweep } from "./sweeps.ts";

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

const { algorithm, size } = resolveMazeOptions();

const sweeps = new Command("maze")
  .description("Let agents solve a fresh maze in each run, or the levels of some files")
  .argument("[file...]", "maze files to play, or - for standard input")
  .addOption(agentOption(Object.keys(MAZE_AGENTS)))
  .addOption(
    namesOption("--algorithm <names>", MAZE_ALGORITHMS, (all) => `${all} (default: ${algorithm})`),
  )
  .option("--size <WxH,...>", `in tiles (default: ${size.width}x${size.height})`, sizeSweep)
  .option("--braid <0..1,...>", "the share of dead ends opened up (default: 0)", fractionSweep);

export const command = withMazeInput(withExperimentFlags(sweeps).addOption(timeoutOption()))
  .option("--level <n>", "play only this level of each file", parseCount)
  .addHelpText("after", SWEEP_HELP)
  .addHelpText(
    "after",
    examples(
      "tauler simulate maze --agent wall-follower --algorithm prim,wilson,division",
      "tauler simulate maze --agent tremaux,./bot.ts --braid 0..1:0.25 --plot out.svg",
      "tauler simulate maze laberintos.txt --agent random --each runs.csv",
    ),
  )
  .action(async (files, flags) =>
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
    )
  );
