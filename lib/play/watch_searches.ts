import type { PlayableMaze } from "../../formats/maze/maze.ts";
import { count, grouped } from "../../formats/wording.ts";
import { searchScenes } from "../game/search_scene.ts";
import { lastStepOf, type TracedSearch } from "../maze/search/search.ts";
import { messagesFor } from "./options.ts";
import { watchFilm } from "./playback.ts";

function captionOf({ algorithm, expanded, route }: TracedSearch, step: number): string {
  const ending = step < expanded ? "" : `, ${route ? count(route.moves, "move") : "no way out"}`;
  return `${algorithm}: ${grouped(Math.min(step, expanded))} expanded${ending}`;
}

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
    stillAt: (step) => ({
      scene: searches.map((search, at) => ({
        caption: captionOf(search, step),
        scene: scenes[at](step),
      })),
    }),
  }, messagesFor({ lang: "en" }));
}
