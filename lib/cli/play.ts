import type { Action } from "./parser.ts";
import { playMazes } from "../play/start.ts";
import { mazeInput } from "./maze/input_flags.ts";
import { awaitGame } from "./game.ts";
import type { command } from "./play_flags.ts";

export const run: Action<typeof command> = (file, flags) =>
  awaitGame(playMazes({ ...flags, file }, mazeInput(flags)));
