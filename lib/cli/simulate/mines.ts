import type { Action } from "../parser.ts";
import type { Guarantee } from "../../minefield/generate/options.ts";
import { agentsIn } from "./agents.ts";
import { runExperiment } from "./experiment.ts";
import type { command } from "./mines_flags.ts";

export const run: Action<typeof command> = (flags) =>
  runExperiment({
    game: "mines",
    agents: agentsIn(flags),
    sizes: flags.size,
    mines: flags.mines,
    densities: flags.density,
    guarantees: flags.guarantee as Guarantee[] | undefined,
  }, flags);
