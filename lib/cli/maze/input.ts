import type { Position } from "../../../formats/geometry.ts";
import type { OpenMazeOptions } from "../../files/open_mazes.ts";

/** What the flags of `withMazeInput` and `--level` come to. */
export function mazeInput(flags: object): OpenMazeOptions {
  const { from, legend, start, goal, level } = flags as OpenMazeOptions & { goal?: Position[] };
  return { from, legend, start, goals: goal, level };
}
