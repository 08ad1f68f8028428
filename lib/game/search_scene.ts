import { indexAt } from "../../formats/geometry.ts";
import { type PlayableMaze, WALL } from "../../formats/maze/maze.ts";
import { positionsAlong } from "../direction.ts";
import type { TracedSearch } from "../maze/search/search.ts";
import type { Scene, Tile } from "./scene.ts";

/** Gives how a search stands after any number of its steps. The route shows once it has ended. */
export function searchScenes(maze: PlayableMaze, search: TracedSearch): (step: number) => Scene {
  const { width, height, tiles, start, goals } = maze;
  const { order, expanded, route } = search;
  const onRoute = new Uint8Array(tiles.length);
  for (const position of positionsAlong(start, route?.path ?? "")) {
    onRoute[indexAt(maze, position)] = 1;
  }
  const ends = new Map<number, Tile>(goals.map((goal) => [indexAt(maze, goal), "goal"]));
  ends.set(indexAt(maze, start), "player");
  const tileOfStep = new Int32Array(expanded + 1).fill(indexAt(maze, start));
  order.forEach((step, index) => {
    if (step > 0) tileOfStep[step] = index;
  });
  // In a large maze one step is too small to see, so the last few stand out together.
  const recent = Math.ceil(Math.sqrt(expanded) / 4);

  return (step) => {
    const hasEnded = step >= expanded;
    const latest = tileOfStep[Math.min(step, expanded)];
    const tileAt = (x: number, y: number): Tile => {
      const index = y * width + x;
      if (tiles[index] === WALL) return "wall";
      const end = ends.get(index);
      if (end) return end;
      if (hasEnded && onRoute[index]) return "route";
      if (order[index] === 0 || order[index] > step) return "floor";
      return !hasEnded && order[index] > step - recent ? "just-explored" : "explored";
    };
    const focus = [latest % width, Math.floor(latest / width)] as const;
    return { width, height, focus, canNarrow: true, tileAt };
  };
}
