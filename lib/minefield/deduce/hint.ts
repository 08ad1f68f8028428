import { usageError } from "../../../formats/error.ts";
import { isInside, isPosition, type Position } from "../../../formats/geometry.ts";
import { type Deducer, deducerFor } from "./deducer.ts";
import { type Knowledge, NONE, REACHABLE, VISITED } from "./knowledge.ts";
import type { Reason } from "./reason.ts";
import type { SeenField } from "../rules.ts";

/** A cell that can be stepped on without risk. */
export interface Hint {
  /** It is not yet visited, and is one step from a cell that is. */
  readonly cell: Position;
  /** Why it is safe. */
  readonly reason: Reason;
}

/**
 * A proved-safe cell to visit next: near the walker, and on the way to the exit. Null when the counts
 * prove none, so that the walker must guess.
 *
 * @example
 * ```ts
 * import { findSafeCell } from "@tauler/tauler";
 *
 * const counts = Int8Array.of(0, -1, -1, -1, -1, -1);
 * const seen = { width: 3, height: 2, entry: [0, 0], exit: [2, 1], position: [0, 0] } as const;
 * console.log(findSafeCell({ ...seen, counts })?.reason.kind); // "zero"
 * ```
 */
export function findSafeCell(seen: SeenField): Hint | null {
  const deducer = deducerFor(seen, { explains: true });
  if (!isPosition(seen.position) || !isInside(seen, seen.position)) {
    throw usageError("the walker's position must be a cell of the minefield");
  }
  return hintFrom(deducer, seen.position);
}

/** The same from a deducer that explains. One that is kept through a game pays only for new counts. */
export function hintFrom(deducer: Deducer, position: Position): Hint | null {
  const { knowledge } = deducer;
  const from = knowledge.grid.cell(...position);
  // A proof by search is hard to follow, so it is offered only when there is no other.
  knowledge.deduceAll();
  let cell = mostUseful(knowledge, from);
  if (cell === NONE) {
    deducer.deduceAll();
    cell = mostUseful(knowledge, from);
  }
  if (cell === NONE) return null;
  return { cell: knowledge.grid.position(cell), reason: simplestReason(deducer, cell) };
}

/** The reachable cell that is the least detour on the way to the exit; of equals, the nearest. */
function mostUseful({ grid, state, exit }: Knowledge, from: number): number {
  if (state[exit] === REACHABLE) return exit;
  const movesTo = new Map([[from, 0]]);
  let best = NONE;
  let least = Infinity;
  for (const [cell, moves] of movesTo) {
    // Nothing beyond this cell can be a lesser detour.
    if (moves + grid.distance(cell, exit) > least) continue;
    for (const step of grid.steps) {
      const next = cell + step;
      if (movesTo.has(next)) continue;
      if (state[next] === VISITED) movesTo.set(next, moves + 1);
      if (state[next] !== REACHABLE) continue;
      const total = moves + grid.distance(next, exit);
      if (total < least) [best, least] = [next, total];
    }
  }
  return best;
}

function simplestReason(
  { knowledge: { grid, state, exit }, proofs }: Deducer,
  cell: number,
): Reason {
  if (cell === exit) return { kind: "exit" };
  for (const offset of grid.around) {
    if (state[cell + offset] !== VISITED || proofs!.counts[cell + offset] !== 0) continue;
    return { kind: "zero", clue: { at: grid.position(cell + offset), count: 0 } };
  }
  // A "full" count proves only mines, so it is never the reason for a safe cell.
  return proofs!.deduction(proofs!.stepOf[cell]).reason as Reason;
}
