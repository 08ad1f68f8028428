import type { Action } from "../parser.ts";
import { runExperiment } from "./experiment.ts";
import type { command } from "./carambola_flags.ts";

export const run: Action<typeof command> = (flags) =>
  runExperiment({ game: "carambola", sizes: flags.size }, flags);
