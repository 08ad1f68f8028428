import { indexAt } from "../../../formats/geometry.ts";
import type { PlayableMaze } from "../../../formats/maze/maze.ts";
import { positionsAlong } from "../../direction.ts";
import { Distances } from "./distances.ts";

/**
 * How misleading a generated maze is: the moves of its route, times the depth of all the wrong turns
 * off it. The depth alone would favour a straight route, which leaves most room for wrong turns.
 */
export function misleadingness(maze: PlayableMaze, path: string): number {
  const route = [maze.start, ...positionsAlong(maze.start, path)].map((at) => indexAt(maze, at));
  const distances = new Distances(maze);
  for (const tile of route) distances.moves[tile] = 0;
  const steps = [-maze.width, 1, maze.width, -1];
  let depth = 0;
  // Nobody takes a wrong turn at the goal.
  for (const tile of route.slice(0, -1)) {
    for (const step of steps) {
      if (distances.isUnseenFloor(tile + step)) depth += 1 + distances.spread(tile + step);
    }
  }
  return path.length * depth;
}
