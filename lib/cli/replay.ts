import type { Action } from "./parser.ts";
import { readReplay } from "../../formats/replay/read.ts";
import { messagesFor } from "../play/options.ts";
import { watchFilm } from "../play/playback.ts";
import { replayFilm } from "../play/replay_film.ts";
import { readInput } from "../system/input.ts";
import { awaitGame } from "./game.ts";
import type { command } from "./replay_flags.ts";

export const run: Action<typeof command> = async (file = "-", flags) => {
  const replay = readReplay(await readInput(file), { file });
  const text = messagesFor(flags);
  await awaitGame(watchFilm(replayFilm(replay, text), text));
};
