import type { Route } from "../solve.ts";
import { Queue } from "./frontiers.ts";
import type { SearchGrid } from "./grid.ts";

const [UNSEEN, FORWARD, BACKWARD] = [0, 1, 2];

/**
 * Bidirectional search runs two breadth-first searches, one from the start and one from the goals,
 * until they meet. They take turns by whole layers, which makes the first meeting a shortest route.
 */
export function bidirectional(grid: SearchGrid): Route | null {
  const sides = new Uint8Array(grid.size);
  const [forward, backward] = [new Queue(), new Queue()];
  sides[grid.start] = FORWARD;
  forward.add(grid.start);
  grid.noteFrontier(1);
  if (grid.isGoal(grid.start)) return grid.routeOver([grid.start]);
  for (const goal of grid.goals) {
    sides[goal] = BACKWARD;
    backward.add(goal);
  }
  grid.noteFrontier(forward.size + backward.size);

  for (let side = FORWARD; forward.size > 0 && backward.size > 0; side ^= FORWARD | BACKWARD) {
    const frontier = side === FORWARD ? forward : backward;
    for (let layer = frontier.size; layer > 0; layer--) {
      const tile = frontier.take();
      let met: number | undefined;
      for (let step = 0; step < grid.steps.length; step++) {
        const next = tile + grid.steps[step];
        if (!grid.isOpen(next) || sides[next] === side) continue;
        if (sides[next] !== UNSEEN) met ??= next;
        else {
          sides[next] = side;
          grid.noteStep(next, step);
          frontier.add(next);
        }
      }
      grid.noteExpanded(tile, forward.size + backward.size);
      if (met === undefined) continue;
      const [near, far] = side === FORWARD ? [tile, met] : [met, tile];
      return grid.routeOver(grid.ancestors(near).reverse().concat(grid.ancestors(far)));
    }
  }
  return null;
}
