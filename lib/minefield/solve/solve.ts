// Solving has three steps. `explore` visits every cell that the counts prove, until it meets the exit.
// `provedWalk` keeps the visits that the exit depends on, and joins them into a walk. A field that
// needs a guess gets a shortest safe route instead.
import { countMines, type Minefield } from "../../../formats/minefield/minefield.ts";
import { type Exploration, explore, type ExploreOptions } from "./explore.ts";
import { provedWalk } from "./proved_walk.ts";
import type { Deduction } from "../deduce/reason.ts";
import { exposureOf, shortestSafeRoute } from "../routes.ts";

/** A deduction, at its place in a walk. */
export interface WalkDeduction extends Deduction {
  /** The moves of the walk that come before it. Null when there is no walk on proved cells. */
  readonly move: number | null;
}

/** What there is to say about crossing a field. */
export interface FieldSolution {
  /** How many mines it has. */
  readonly mines: number;
  /** Whether a safe route exists. */
  readonly crossable: boolean;
  /** Whether proved cells alone lead to the exit. Null if a bounded search could not tell. */
  readonly noGuess: boolean | null;
  /** The fewest cells with a count above zero on any safe route, ends included. */
  readonly exposure: number | null;
  /** The length of `path`. */
  readonly moves: number | null;
  /** WASD keys: a walk on proved cells, detours for counts included; else a shortest safe route. */
  readonly path: string | null;
  /** With `explain`, the deductions behind a walk on proved cells, or all that can be made. */
  readonly deductions?: readonly WalkDeduction[];
}

/** How to solve a field. */
export interface SolveMinefieldOptions {
  /** Whether to list the deductions too. */
  readonly explain?: boolean;
}

/**
 * Finds out whether a field can be crossed, and whether that takes luck.
 *
 * @example
 * ```ts
 * import { generateMinefield, solveMinefield } from "@tauler/tauler";
 *
 * const { noGuess, path } = solveMinefield(generateMinefield({ seed: "1" }));
 * ```
 */
export function solveMinefield(
  field: Minefield,
  options: SolveMinefieldOptions = {},
): FieldSolution {
  const { solution, deductions } = studyField(field, options);
  return deductions ? { ...solution, deductions: [...deductions] } : solution;
}

/** A solution whose deductions are spelled out one at a time, since there may be millions. */
export interface FieldStudy {
  readonly solution: Omit<FieldSolution, "deductions">;
  readonly deductions: Iterable<WalkDeduction> | null;
}

export function studyField(
  field: Minefield,
  { explain, onProgress }: SolveMinefieldOptions & Pick<ExploreOptions, "onProgress">,
): FieldStudy {
  const route = shortestSafeRoute(field);
  const exploration = route || explain ? explore(field, { explains: true, onProgress }) : null;
  const walk = exploration?.noGuess ? provedWalk(field, exploration) : null;
  const path = (walk ?? route)?.path ?? null;
  return {
    solution: {
      mines: countMines(field),
      crossable: route !== null,
      noGuess: route ? exploration!.noGuess : false,
      exposure: route && exposureOf(field),
      moves: path?.length ?? null,
      path,
    },
    deductions: explain ? walk?.deductions() ?? allDeductions(exploration!) : null,
  };
}

function* allDeductions({ proofs }: Exploration): Generator<WalkDeduction> {
  for (let step = 1; step <= proofs!.steps; step++) {
    yield { move: null, ...proofs!.deduction(step) };
  }
}
