import type { Action } from "../parser.ts";
import { CARAMBOLA } from "../../judge/carambola/problem.ts";
import type { command } from "./carambola_flags.ts";
import { runGrading } from "./grading.ts";

export const run: Action<typeof command> = (folder, flags) => runGrading(CARAMBOLA, folder, flags);
