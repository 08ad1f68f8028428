import type { Action } from "../parser.ts";
import { mazeProblem } from "../../judge/maze/problem.ts";
import { runGrading } from "./grading.ts";
import type { command } from "./maze_flags.ts";

export const run: Action<typeof command> = async (folder, flags) =>
  await runGrading(await mazeProblem(flags), folder, flags);
