import { isMinefield, type Replay } from "../../formats/replay/replay.ts";
import type { Messages } from "../game/messages/en.ts";
import { ReplayCursor } from "../game/replay_cursor.ts";
import type { Film, Still } from "./playback.ts";

/** A replay as a film, with a step for each action. */
export function replayFilm(replay: Replay, text: Messages): Film {
  const cursor = new ReplayCursor(replay);
  return {
    title: replay.name ?? (isMinefield(replay.board) ? text.minefield : text.savedGame),
    steps: replay.actions.length,
    stillAt(step: number): Still {
      const walker = cursor.at(step);
      return { scene: walker.scene(), figures: `${text.movesLabel} ${walker.moves}` };
    },
  };
}
