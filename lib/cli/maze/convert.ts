import type { Action } from "../parser.ts";
import { convertMazeFiles } from "../../files/convert_mazes.ts";
import { mazeInput } from "./input.ts";
import type { command } from "./convert_flags.ts";

export const run: Action<typeof command> = (files, flags) =>
  convertMazeFiles(files, { ...flags, ...mazeInput(flags) });
