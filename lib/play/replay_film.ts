import type { Replay } from "../../formats/replay/replay.ts";
import type { Messages } from "../game/messages/en.ts";
import { ReplayedMouse } from "../game/mouse.ts";
import { TrackingCursor } from "../game/replay_cursor.ts";
import { replayEnding, replayTitle } from "../game/titles.ts";
import type { Film, Still } from "./playback.ts";

const HEADINGS = ["↑", "↑→", "→", "↓→", "↓", "←↓", "←", "←↑"];

/** A replay as a film, with a step for each action. Its result must have been checked. */
export function replayFilm(replay: Replay, text: Messages): Film {
  const cursor = new TrackingCursor(replay);
  const steps = replay.actions.length;
  const { outcome, reason } = replay;
  const ending: Omit<Still, "scene"> = {
    sentences: [[replayEnding(replay, text), reason].filter(Boolean).join(": ")],
    style: ["bold", outcome === "won" ? "green" : outcome === "lost" ? "red" : "yellow"],
  };
  return {
    title: replayTitle(replay, text),
    steps,
    stillAt(step: number): Still {
      const walker = cursor.at(step);
      // A map has no room for the mouse's arrow.
      const heading = walker instanceof ReplayedMouse ? `${HEADINGS[walker.heading]}   ` : "";
      const figures = `${heading}${text.movesLabel} ${walker.moves}`;
      return { scene: cursor.tracks.scene(walker), figures, ...step === steps && ending };
    },
  };
}
