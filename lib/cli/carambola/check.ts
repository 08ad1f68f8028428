import type { Action } from "../parser.ts";
import { CARAMBOLA } from "../../judge/carambola/problem.ts";
import { runCheck } from "../judging.ts";
import type { command } from "./check_flags.ts";

export const run: Action<typeof command> = (solution, flags) =>
  runCheck(CARAMBOLA, solution, flags);
