import type { PlayableMaze } from "../../formats/maze/maze.ts";
import { searchScenes } from "../game/search_scene.ts";
import { lastStepOf, type TracedSearch } from "../maze/search/search.ts";
import { messagesFor } from "./options.ts";
import { watchFilm } from "./playback.ts";

/** Plays some searches of one maze in the terminal, all at one pace. */
export function watchSearches(
  maze: PlayableMaze,
  searches: readonly TracedSearch[],
  title: string,
): Promise<void> {
  const scenes = searches.map((search) => searchScenes(maze, search));
  return watchFilm({
    title,
    steps: lastStepOf(searches),
    stillAt: (step) => ({ scene: scenes[0](step) }),
  }, messagesFor({ lang: "en" }));
}
