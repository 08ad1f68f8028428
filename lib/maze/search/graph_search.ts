import type { Frontier } from "./frontiers.ts";
import type { Search, SearchGrid } from "./grid.ts";

const [UNSEEN, WAITING, EXPANDED] = [0, 1, 2];

/**
 * The textbook's graph search: take a tile from the frontier, stop if it is a goal, and otherwise
 * add its neighbours. A tile may wait there more than once, so each entry holds the tile and, in its
 * two lowest bits, the step that led to it.
 */
export function* graphSearch(grid: SearchGrid, frontier: Frontier): Search {
  const { start, steps, parents, rules } = grid;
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
      if (!rules.addsTwice) replaced--;
      continue;
    }
    states[tile] = EXPANDED;
    if (tile !== start) {
      parents[tile] = tile - steps[entry & 3];
      moves[tile] = moves[parents[tile]] + 1;
    }

    if (grid.isGoal(tile)) {
      grid.noteFrontier(frontier.size - replaced);
      if (rules.countsGoal) yield tile;
      return grid.routeOver(grid.ancestors(tile).reverse());
    }

    for (let step = 0; step < steps.length; step++) {
      const next = tile + steps[step];
      if (!grid.isOpen(next) || states[next] === EXPANDED) continue;
      if (states[next] !== UNSEEN && !rules.addsTwice) {
        if (!frontier.prefersShorter || moves[next] <= moves[tile] + 1) continue;
        replaced++;
      }
      states[next] = WAITING;
      moves[next] = moves[tile] + 1;
      frontier.add(next << 2 | step, next, moves[next]);
    }
    grid.noteFrontier(frontier.size - replaced);
    yield tile;
  }
  return null;
}
