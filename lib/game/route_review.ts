import type { PlayableMaze } from "../../formats/maze/maze.ts";
import { asMaze, isMinefield } from "../../formats/replay/replay.ts";
import { positionsAlong } from "../direction.ts";
import { solveMaze } from "../maze/solve.ts";
import { isBare } from "./overview.ts";
import { marginOf, overlaid, type Scene, type Tile } from "./scene.ts";
import { TileSet } from "./tile_set.ts";
import type { Tracks } from "./tracks.ts";

/** How a tile compares: walked and on the shortest route, only walked, or only on that route. */
export type TileVerdict = "route" | "detour" | "missed";

/** The end of a game, with the walk set against a shortest route. */
export interface RouteReview {
  readonly scene: Scene;
  /** Those that the scene shows. */
  readonly verdicts: readonly TileVerdict[];
}

/** Of routes that are equally short, one that the player took must not count as a detour. */
function shortestPath(maze: PlayableMaze, walked: TileSet): string | null {
  const shortest = solveMaze(maze);
  const { width, start, tiles: walls } = maze;
  const goals = maze.goals.filter(([x, y]) => walked.has(x, y) && !walls[y * width + x]);
  if (!shortest || goals.length === 0 || !walked.has(...start)) return shortest?.path ?? null;
  const tiles = walls.map((wall, at) => walked.has(at % width, Math.floor(at / width)) ? wall : 1);
  const taken = solveMaze({ ...maze, tiles, goals });
  return (taken?.moves === shortest.moves ? taken : shortest).path;
}

/** Null if the board has no route. `scene` is the board with its trail. */
export function reviewRoute({ board, walked }: Tracks, scene: Scene): RouteReview | null {
  const maze = asMaze(board);
  const path = shortestPath(maze, walked);
  if (path === null) return null;
  const margin = marginOf(scene, board);
  const route = new TileSet(scene);
  let [isMissed, shared] = [false, 0];
  for (const [x, y] of [maze.start, ...positionsAlong(maze.start, path)]) {
    route.add(x + margin, y + margin);
    if (walked.has(x, y)) shared++;
    else isMissed = true;
  }
  // On a minefield, the counts already show where the player strayed.
  const hasDetour = !isMinefield(board) && walked.size > shared;
  const reviewed = overlaid(scene, (scale) => {
    const onRoute = route.shrunk(scale);
    return (tile, x, y): Tile => {
      if (!onRoute.has(x, y)) return tile === "trail" ? "detour" : tile;
      if (tile.startsWith("count-")) return `route-${tile as `count-${number}`}`;
      if (tile === "hidden") return "missed-cell";
      return tile === "trail" ? "route" : isBare(tile) ? "missed" : tile;
    };
  });
  const shown: (TileVerdict | false)[] = ["route", hasDetour && "detour", isMissed && "missed"];
  return { scene: reviewed, verdicts: shown.filter((verdict) => verdict !== false) };
}
