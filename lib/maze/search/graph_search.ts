import type { Route } from "../solve.ts";
import type { Frontier } from "./frontiers.ts";
import type { SearchGrid } from "./grid.ts";

const [UNSEEN, WAITING, EXPANDED] = [0, 1, 2];

/**
 * The textbook's graph search: take a tile from the frontier, stop if it is a goal, and otherwise
 * add its neighbours. A tile may wait there more than once, so each entry holds the tile and, in its
 * two lowest bits, the step that led to it.
 */
export function graphSearch(grid: SearchGrid, frontier: Frontier): Route | null {
  const { start, steps, rules: { addsTwice, countsGoal } } = grid;
  const states = new Uint8Array(grid.size);
  const moves = new Int32Array(grid.size);
  // Where the rules add no tile twice, a shorter way takes the place of the entry that is waiting.
  let replaced = 0;
  frontier.add(start << 2, start, 0);
  grid.noteFrontier(1);

  while (frontier.size > 0) {
    const entry = frontier.take();
    const tile = entry >>> 2;
    if (states[tile] === EXPANDED) {
      if (!addsTwice) replaced--;
      continue;
    }
    states[tile] = EXPANDED;
    if (tile !== start) {
      grid.noteStep(tile, entry & 3);
      moves[tile] = moves[tile - steps[entry & 3]] + 1;
    }

    if (grid.isGoal(tile)) {
      if (countsGoal) grid.noteExpanded(tile, frontier.size - replaced);
      return grid.routeOver(grid.ancestors(tile).reverse());
    }

    for (let step = 0; step < steps.length; step++) {
      const next = tile + steps[step];
      if (!grid.isOpen(next) || states[next] === EXPANDED) continue;
      if (states[next] !== UNSEEN && !addsTwice) {
        if (!frontier.prefersShorter || moves[next] <= moves[tile] + 1) continue;
        replaced++;
      }
      states[next] = WAITING;
      moves[next] = moves[tile] + 1;
      frontier.add(next << 2 | step, next, moves[next]);
    }
    grid.noteExpanded(tile, frontier.size - replaced);
  }
  return null;
}
