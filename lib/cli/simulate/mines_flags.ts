import { Command } from "../parser.ts";
import {
  DEFAULT_DENSITY,
  GUARANTEES,
  resolveFieldOptions,
} from "../../minefield/generate/options.ts";
import { MINES_AGENT_NAMES } from "../../simulate/agents/names.ts";
import { examples } from "../flags.ts";
import { agentOption, programOption, withAgentFlags } from "./agent_flags.ts";
import { SWEEP_HELP, withExperimentFlags } from "./experiment_flags.ts";
import { fractionSweep, namesOption, sizeSweep, wholeSweep } from "./sweep_flags.ts";

const { size } = resolveFieldOptions();

const sweeps = new Command("mines")
  .addOption(agentOption(MINES_AGENT_NAMES))
  .addOption(programOption())
  .option("--size <WxH,...>", `in cells (default: ${size.width}x${size.height})`, sizeSweep)
  .option("--mines <n,...>", "the number of mines", wholeSweep)
  .option("--density <0..1,...>", `or their share (default: ${DEFAULT_DENSITY})`, fractionSweep)
  .addOption(namesOption("--guarantee <names>", GUARANTEES, (all) => `${all} (default: none)`));

export const command = withAgentFlags(withExperimentFlags(sweeps))
  .addHelpText("after", SWEEP_HELP)
  .addHelpText(
    "after",
    examples(
      "tauler simulate mines --agent oracle --density 0.1..0.5:0.05 --plot out.svg",
      "tauler simulate mines --agent deducer,gambler --guarantee none,no-guess",
      'tauler simulate mines --program "python3 bot.py" --replays lost',
    ),
  );
