import type { Position } from "../../../formats/geometry.ts";
import type { Minefield } from "../../../formats/minefield/minefield.ts";
import { Deducer } from "../deduce/deducer.ts";
import { type Knowledge, NONE, REACHABLE, VISITED } from "../deduce/knowledge.ts";
import type { Proofs } from "../deduce/proofs.ts";
import { minesAround } from "../rules.ts";

/** Up, left, right, down. The exit is at the bottom right, so this order saves walking back later. */
const BACKWARDS_FIRST = [0, 3, 1, 2];
const VISITS_PER_REPORT = 1024;

/** How far a player gets who steps only on proved cells. */
export interface Exploration {
  /** Whether that is to the exit. Null if the search's bound may have hidden a way. */
  readonly noGuess: boolean | null;
  readonly knowledge: Knowledge;
  readonly proofs: Proofs | null;
  /** The cells in the order of their visits, from the entry. */
  readonly visits: readonly number[];
}

export interface ExploreOptions {
  /** Whether to keep the proofs. */
  readonly explains?: boolean;
  /** Told now and then how many cells have been visited. */
  readonly onProgress?: (visits: number) => void;
}

/** Visits proved cells until the exit is one. The deducer learns a count only by a visit. */
export function explore(field: Minefield, options: ExploreOptions = {}): Exploration {
  const deducer = new Deducer(field, options);
  const { knowledge, proofs } = deducer;
  const visits: number[] = [];
  for (let next: Position | null = field.entry; next; next = deducer.nextSafe()) {
    const [x, y] = next;
    visits.push(knowledge.grid.cell(x, y));
    if (visits.at(-1) === knowledge.exit) return { noGuess: true, knowledge, proofs, visits };
    deducer.see(x, y, minesAround(field, x, y));
    if (visits.length % VISITS_PER_REPORT === 0) options.onProgress?.(visits.length);
  }
  return { noGuess: deducer.isUnsure ? null : false, knowledge, proofs, visits };
}

/**
 * Crosses again, visiting only the cells that an earlier crossing `needed`, and always the nearest
 * one next. That is a shorter walk: `explore` takes the cell nearest to the exit, however far it is
 * from the walker. Null if the search meets its bound this time.
 */
export function retrace(field: Minefield, needed: Uint8Array): Exploration | null {
  const deducer = new Deducer(field, { explains: true });
  const { knowledge, proofs } = deducer;
  const visits = [knowledge.entry];
  for (let cell = knowledge.entry; cell !== knowledge.exit; visits.push(cell)) {
    const [x, y] = knowledge.grid.position(cell);
    deducer.see(x, y, minesAround(field, x, y));
    knowledge.deduceAll();
    let next = nearestNeeded(knowledge, cell, needed);
    if (next === NONE) {
      deducer.deduceAll();
      next = nearestNeeded(knowledge, cell, needed);
    }
    if (next === NONE) return null;
    cell = next;
  }
  return { noGuess: true, knowledge, proofs, visits };
}

function nearestNeeded({ grid, state }: Knowledge, from: number, needed: Uint8Array): number {
  const passed = new Set<number>().add(from);
  for (const cell of passed) {
    for (const direction of BACKWARDS_FIRST) {
      const next = cell + grid.steps[direction];
      if (state[next] === REACHABLE && needed[next]) return next;
      if (state[next] === VISITED) passed.add(next);
    }
  }
  return NONE;
}

/** The visited cell that is nearest to the exit. */
export function furthestVisit({ knowledge: { grid, exit }, visits }: Exploration): Position {
  return grid.position(
    visits.reduce((best, cell) =>
      grid.distance(cell, exit) < grid.distance(best, exit) ? cell : best
    ),
  );
}
