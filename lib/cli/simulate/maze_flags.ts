import { Command, Option } from "../parser.ts";
import { resolveMazeOptions } from "../../maze/generate_options.ts";
import { MAZE_ALGORITHMS } from "../../maze/generators/names.ts";
import { MAZE_AGENT_NAMES } from "../../simulate/agents/names.ts";
import { examples, parseCount } from "../flags.ts";
import { withMazeInput } from "../maze/input_flags.ts";
import { agentOption, oneMore, programOption, withAgentFlags } from "./agent_flags.ts";
import { SWEEP_HELP, withExperimentFlags } from "./experiment_flags.ts";
import { fractionSweep, namesOption, sizeSweep } from "./sweep_flags.ts";

const { algorithm, size } = resolveMazeOptions();

const sweeps = new Command("maze")
  .argument("[file...]", "maze files to play, or - for standard input")
  .addOption(agentOption(MAZE_AGENT_NAMES))
  .addOption(programOption())
  .option("--mms <command>", "a bot for the mms micromouse simulator; may be repeated", oneMore)
  .addOption(
    new Option("--until <end>", "where an mms bot's run ends (default: goal)")
      .choices(["goal", "exit"] as const),
  )
  .option("--contest", "play contest mazes, from the bottom left cell to the centre, as --mms does")
  .addOption(
    namesOption("--algorithm <names>", MAZE_ALGORITHMS, (all) => `${all} (default: ${algorithm})`),
  )
  .option("--size <WxH,...>", `in tiles (default: ${size.width}x${size.height})`, sizeSweep)
  .option("--braid <0..1,...>", "the share of dead ends opened up (default: 0)", fractionSweep);

export const command = withMazeInput(withAgentFlags(withExperimentFlags(sweeps)))
  .option("--level <n>", "play only this level of each file", parseCount)
  .addHelpText("after", SWEEP_HELP)
  .addHelpText(
    "after",
    examples(
      "tauler simulate maze --agent wall-follower --algorithm prim,wilson,division",
      "tauler simulate maze --agent tremaux,./bot.ts --braid 0..1:0.25 --plot out.svg",
      "tauler simulate maze laberintos.txt --agent random --each runs.csv",
      'tauler simulate maze classic/*.txt --mms "python3 Main.py" --by agent --replays failed',
    ),
  );
