import type { PlayableMaze } from "../../formats/maze/maze.ts";
import type { OnProgress } from "../maze/search/grid.ts";
import type { SearchMazeOptions } from "../maze/search/search.ts";
import { Progress } from "../terminal/progress.ts";

/** Runs each search on a maze. No search knows how far it must go, so progress is a bare count. */
export function runEachSearch<Result>(
  maze: PlayableMaze,
  searches: readonly SearchMazeOptions[],
  run: (maze: PlayableMaze, search: SearchMazeOptions, onProgress: OnProgress) => Result,
): Result[] {
  using progress = new Progress("tiles expanded:");
  let expanded = 0;
  return searches.map((search) => run(maze, search, (tiles) => progress.update(expanded += tiles)));
}
