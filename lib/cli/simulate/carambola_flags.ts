import { Command } from "../parser.ts";
import { DEFAULT_TABLE } from "../../simulate/defaults.ts";
import { examples } from "../flags.ts";
import { SWEEP_HELP, withExperimentFlags } from "./experiment_flags.ts";
import { sidesSweep } from "./sweep_flags.ts";

const sweeps = new Command("carambola")
  .option(
    "--size <ROWSxCOLUMNS,...>",
    `the table (default: ${DEFAULT_TABLE.rows}x${DEFAULT_TABLE.columns})`,
    sidesSweep("ROWSxCOLUMNS", (rows, columns) => ({ rows, columns })),
  );

export const command = withExperimentFlags(sweeps)
  .addHelpText("after", SWEEP_HELP)
  .addHelpText("after", examples("tauler simulate carambola --size 5x8..5x16 --runs 100000"));
