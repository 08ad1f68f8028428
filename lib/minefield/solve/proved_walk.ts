import type { Minefield } from "../../../formats/minefield/minefield.ts";
import { MOVES } from "../../direction.ts";
import { type Exploration, retrace } from "./explore.ts";
import type { Grid } from "../grid.ts";
import { NONE } from "../deduce/knowledge.ts";
import type { Proofs } from "../deduce/proofs.ts";
import type { Deduction } from "../deduce/reason.ts";

/** A walk on which every step is proved by the counts that the walk itself has shown. */
export interface ProvedWalk {
  readonly path: string;
  /** The deductions that it needs, each with the moves that come before it is needed. */
  deductions(): Iterable<Deduction & { readonly move: number }>;
}

/** Cuts an exploration that reached the exit down to the visits that led there. */
export function provedWalk(field: Minefield, first: Exploration): ProvedWalk {
  const { grid, entry, exit } = first.knowledge;
  const isStraight = first.visits.length === grid.distance(entry, exit) + 1;
  const exploration = isStraight ? first : retrace(field, neededVisits(first)) ?? first;
  const needed = isStraight ? null : neededVisits(exploration);
  const stops = exploration.visits.filter((cell) => cell !== entry && needed?.[cell] !== 0);
  const walker = new Walker(grid, entry);
  const departures = stops.map((cell) => walker.goTo(cell));
  const proofs = exploration.proofs!;
  return {
    path: walker.keys.join(""),
    *deductions(): ReturnType<ProvedWalk["deductions"]> {
      const trace = tracer(proofs);
      for (const [at, cell] of stops.entries()) {
        for (const step of trace(cell).sort((a, b) => a - b)) {
          yield { move: departures[at], ...proofs.deduction(step) };
        }
      }
    },
  };
}

/** A function that gives the steps behind a fact, leaving out those that it has given before. */
function tracer(proofs: Proofs): (fact: number) => number[] {
  const isGiven = new Uint8Array(proofs.steps + 1);
  isGiven[0] = 1;
  return (fact) => {
    const steps: number[] = [];
    for (const facts = [fact]; facts.length > 0;) {
      const step = proofs.stepOf[facts.pop()!];
      if (isGiven[step]) continue;
      isGiven[step] = 1;
      steps.push(step);
      for (const earlier of proofs.factsFor(step)) facts.push(earlier);
    }
    return steps;
  };
}

/** 1 for each visit that the exit depends on: to stand on, or to read. */
function neededVisits({ knowledge: { grid, exit }, proofs, visits }: Exploration): Uint8Array {
  const turns = new Int32Array(grid.length).fill(visits.length);
  visits.forEach((cell, turn) => turns[cell] = turn);
  const isNeeded = new Uint8Array(grid.length);
  const trace = tracer(proofs!);
  isNeeded[exit] = 1;
  for (let turn = visits.length - 1; turn > 0; turn--) {
    const cell = visits[turn];
    if (!isNeeded[cell]) continue;
    for (const step of trace(cell)) for (const clue of proofs!.cluesFor(step)) isNeeded[clue] = 1;
    // It is entered from an earlier cell: one that is needed anyway, or else the earliest.
    let door = NONE;
    for (const offset of grid.steps) {
      const other = cell + offset;
      if (turns[other] > turn || isNeeded[other] < isNeeded[door]) continue;
      if (isNeeded[other] > isNeeded[door] || turns[other] < turns[door]) door = other;
    }
    isNeeded[door] = 1;
  }
  return isNeeded;
}

/** Reaches each new cell by a shortest way over the cells that it has walked on. */
class Walker {
  readonly keys: string[] = [];
  readonly #grid: Grid;
  /** 0 for a cell not walked on; else the number of the last search that came by. */
  readonly #searched: Int32Array;
  /** The direction in which that search would leave each cell. */
  readonly #onward: Uint8Array;
  #searches = 1;
  #at: number;

  constructor(grid: Grid, from: number) {
    this.#grid = grid;
    this.#searched = new Int32Array(grid.length);
    this.#onward = new Uint8Array(grid.length);
    this.#searched[this.#at = from] = this.#searches;
  }

  /** Gives the number of moves made before setting out. */
  goTo(target: number): number {
    const departure = this.keys.length;
    const { steps } = this.#grid;
    const searched = this.#searched;
    const search = searched[target] = ++this.#searches;
    const queue = [target];
    for (let head = 0; searched[this.#at] !== search; head++) {
      for (let direction = 0; direction < 4; direction++) {
        const cell = queue[head] - steps[direction];
        if (searched[cell] === 0 || searched[cell] === search) continue;
        searched[cell] = search;
        this.#onward[cell] = direction;
        queue.push(cell);
      }
    }
    for (; this.#at !== target; this.#at += steps[this.#onward[this.#at]]) {
      this.keys.push(MOVES[this.#onward[this.#at]]);
    }
    return departure;
  }
}
