import { firstOf } from "../grid.ts";
import type { Knowledge } from "./knowledge.ts";

/** Clues and unknown cells that bear on one another, and on nothing else. */
export interface Tangle {
  /** In order of distance from the first. */
  readonly clues: number[];
  /** In the order in which the clues touch them. */
  readonly cells: number[];
}

/** The tangle of a clue. Its clues and cells are added to `taken`, which must hold none of them. */
export function tangleOf(knowledge: Knowledge, first: number, taken: Set<number>): Tangle {
  const { unknown, grid: { around } } = knowledge;
  const tangle: Tangle = { clues: [first], cells: [] };
  taken.add(first);
  for (const clue of tangle.clues) {
    for (let rest = unknown[clue]; rest !== 0; rest &= rest - 1) {
      const cell = clue + around[firstOf(rest)];
      if (taken.has(cell)) continue;
      taken.add(cell);
      tangle.cells.push(cell);
      for (let bit = 0; bit < 8; bit++) {
        const other = cell + around[bit];
        if (unknown[other] === 0 || taken.has(other)) continue;
        taken.add(other);
        tangle.clues.push(other);
      }
    }
  }
  return tangle;
}
