import type { Action } from "./parser.ts";
import { usageError } from "../../formats/error.ts";
import { playMazes } from "../play/start.ts";
import { mazeInput } from "./maze/input.ts";
import { awaitGame } from "./game.ts";
import type { command } from "./play_flags.ts";

export const run: Action<typeof command> = (file, flags) => {
  const input = mazeInput(flags);
  if (flags.daily && (input.start || input.goals?.length)) {
    throw usageError(
      "the board of the day has its own start and goal",
      "leave out --start and --goal",
    );
  }
  return awaitGame(playMazes({ ...flags, file }, input));
};
