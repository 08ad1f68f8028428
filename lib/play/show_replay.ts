import { gameOf, type Replay } from "../../formats/replay/replay.ts";
import type { Messages } from "../game/messages/en.ts";
import { stdout } from "../system/output.ts";
import { visible } from "../terminal/style.ts";
import { printScene } from "./piped.ts";
import { watchFilm } from "./playback.ts";
import { replayFilm } from "./replay_film.ts";
import { recallMaps } from "./settings.ts";

/** Plays a replay on the terminal. A pipe or a file gets its last frame. */
export async function showReplay(replay: Replay, text: Messages): Promise<void> {
  const film = replayFilm(replay, text);
  if (Deno.stdout.isTerminal()) {
    const isMap = (await recallMaps())[gameOf(replay.board)] === true;
    return watchFilm({ ...film, isMap }, text);
  }
  const { scene, sentences = [] } = film.stillAt(film.steps);
  stdout.line(visible(film.title));
  printScene(scene);
  for (const sentence of sentences) stdout.line(visible(sentence));
}
