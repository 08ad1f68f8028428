import type { Route } from "../solve.ts";
import { breadthFirst } from "./bfs.ts";
import { Queue } from "./frontiers.ts";
import type { SearchGrid, TileNumber } from "./grid.ts";

/**
 * Dead-end filling turns each dead end into wall, which may make the tile before it a dead end in
 * turn. Only the route and the loops are left, and a breadth-first search then walks them.
 */
export function deadEndFilling(grid: SearchGrid): Route | null {
  const canFill = (tile: TileNumber): boolean =>
    grid.isOpen(tile) && tile !== grid.start && !grid.isGoal(tile);
  const exitsOf = (tile: TileNumber): number =>
    grid.steps.reduce((exits, step) => grid.isOpen(tile + step) ? exits + 1 : exits, 0);

  const deadEnds = new Queue();
  for (let tile = 0; tile < grid.size; tile++) {
    if (canFill(tile) && exitsOf(tile) <= 1) deadEnds.add(tile);
  }
  grid.noteFrontier(deadEnds.size);

  while (deadEnds.size > 0) {
    const tile = deadEnds.take();
    grid.fill(tile);
    for (const step of grid.steps) {
      if (canFill(tile + step) && exitsOf(tile + step) === 1) deadEnds.add(tile + step);
    }
    grid.noteExpanded(tile, deadEnds.size);
  }
  return breadthFirst(grid);
}
