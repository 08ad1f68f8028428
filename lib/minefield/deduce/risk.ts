import { usageError } from "../../../formats/error.ts";
import type { Position } from "../../../formats/geometry.ts";
import { SIZE_OF } from "../grid.ts";
import { deducerFor } from "./deducer.ts";
import { type Knowledge, MINE, UNKNOWN, VISITED } from "./knowledge.ts";
import type { SeenField } from "../rules.ts";
import { chancesOf, type Hidden, sweep } from "./chances.ts";
import { type Tangle, tangleOf } from "./tangle.ts";

/** How dangerous a step is. */
export interface Risk {
  /** An unvisited cell, one step from a visited one. */
  readonly cell: Position;
  /** The chance that it is a mine, from 0 to 1. */
  readonly chance: number;
}

/**
 * The chance of a mine on each cell that a walker could step on next, in reading order, if all the
 * fields that fit the counts and have `mines` mines in all are equally likely. It is exact, unless
 * the edge of the visited ground is too long or too knotted to count: then each cell gets the worst
 * odds of the counts beside it.
 *
 * @example
 * ```ts
 * import { mineRisks } from "@tauler/tauler";
 *
 * const counts = Int8Array.of(1, -1, -1, -1, -1, -1);
 * const risks = mineRisks({ width: 3, height: 2, entry: [0, 0], exit: [2, 1], counts }, 1);
 * console.log(risks[0].chance); // a third
 * ```
 */
export function mineRisks(seen: Omit<SeenField, "position">, mines: number): Risk[] {
  const deducer = deducerFor(seen);
  if (!Number.isInteger(mines) || mines < 0) throw usageError(`there cannot be ${mines} mines`);
  deducer.deduceAll();
  const { knowledge } = deducer;
  const { grid, state, unknown } = knowledge;
  const tangles: Tangle[] = [];
  const taken = new Set<number>();
  const steps: number[] = [];
  const hidden = { cells: 0, mines };
  for (let y = 0; y < grid.height; y++) {
    for (let cell = grid.cell(0, y); cell < grid.cell(grid.width, y); cell++) {
      if (state[cell] === UNKNOWN) hidden.cells++;
      else if (state[cell] === MINE) hidden.mines--;
      if (unknown[cell] !== 0 && !taken.has(cell)) tangles.push(tangleOf(knowledge, cell, taken));
      if (state[cell] !== VISITED && isBesideVisited(knowledge, cell)) steps.push(cell);
    }
  }
  const exact = exactChances(knowledge, tangles, hidden);
  return steps.map((cell) => ({
    cell: grid.position(cell),
    chance: state[cell] === UNKNOWN
      ? exact?.get(cell) ?? worstOdds(knowledge, cell)
      : Number(state[cell] === MINE),
  }));
}

function isBesideVisited({ state, grid: { steps } }: Knowledge, cell: number): boolean {
  for (let at = 0; at < 4; at++) if (state[cell + steps[at]] === VISITED) return true;
  return false;
}

function worstOdds({ unknown, missing, grid }: Knowledge, cell: number): number {
  let worst = 0;
  for (const offset of grid.around) {
    const clue = cell + offset;
    if (unknown[clue] !== 0) worst = Math.max(worst, missing[clue] / SIZE_OF[unknown[clue]]);
  }
  return worst;
}

function exactChances(
  knowledge: Knowledge,
  tangles: readonly Tangle[],
  hidden: Hidden,
): Map<number, number> | null {
  // A sweep from the far end of a tangle has one front, where one from its middle has two.
  const cells = tangles.flatMap(({ clues }) => tangleOf(knowledge, clues.at(-1)!, new Set()).cells);
  const layers = sweep(knowledge, cells);
  if (!layers) return null;
  const chances = chancesOf(layers, { cells: hidden.cells - cells.length, mines: hidden.mines });
  if (!chances) throw usageError("no field with that many mines fits these counts");
  return new Map(cells.map((cell, at) => [cell, chances[at]]));
}
