import type { Direction } from "../../direction.ts";
import { Deducer } from "../../minefield/deduce/deducer.ts";
import type { MineWalk } from "../../minefield/rules.ts";
import { GIVE_UP, type Strategy } from "./strategy.ts";
import { Trail, type Wanted } from "./trail.ts";

/**
 * Walks to a cell that the counts prove safe, again and again. When there is none, `guess` says which
 * cells to risk. All that can be proved is proved before each choice, so the walk does not depend on
 * the order in which the deducer works.
 */
export function reasoningWalk(walk: MineWalk, guess?: () => Wanted): () => Direction {
  const { seen } = walk;
  const deducer = new Deducer(seen);
  const trail = new Trail(seen);
  const isProved: Wanted = (x, y) => deducer.isSafe(x, y);
  let route: Direction[] = [];
  return () => {
    if (route.length === 0) {
      const here = walk.y * seen.width + walk.x;
      deducer.see(walk.x, walk.y, seen.counts[here]);
      deducer.deduceAll();
      route = trail.routeTo(here, isProved);
      if (route.length === 0 && guess) route = trail.routeTo(here, guess());
    }
    return route.pop() ?? GIVE_UP;
  };
}

/** Steps only on cells that are proved safe, and gives up when there are no more. */
export const deducer: Strategy<MineWalk> = ({ walk }) => reasoningWalk(walk);
