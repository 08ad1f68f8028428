import type { Position } from "../../../formats/geometry.ts";

/** A visited cell, and the number that it shows. */
export interface Clue {
  /** The cell. */
  readonly at: Position;
  /** How many of its eight neighbours are mines. */
  readonly count: number;
}

/**
 * Why a cell is safe.
 *
 * - `exit`: it is the exit.
 * - `zero`: it touches `clue`, which shows 0.
 * - `satisfied`: it touches `clue`, all of whose `mines` are proved to be elsewhere.
 * - `pair`: it touches `clue`. `other` has so little room elsewhere that at least `shared` of its
 *   mines touch `clue` too. With the proved `mines` that touch only `clue`, that is its whole count.
 * - `search`: with a mine there, no arrangement fits all the `clues`.
 */
export type Reason =
  | { readonly kind: "exit" }
  | { readonly kind: "zero"; readonly clue: Clue }
  | { readonly kind: "satisfied"; readonly clue: Clue; readonly mines: readonly Position[] }
  | {
    readonly kind: "pair";
    readonly clue: Clue;
    readonly other: Clue;
    readonly shared: number;
    readonly mines: readonly Position[];
  }
  | { readonly kind: "search"; readonly clues: readonly Clue[] };

/** One step of a proof. */
export interface Deduction {
  /** The cells that it proves safe. */
  readonly safe: readonly Position[];
  /** The cells that it proves to be mines. After a `pair`, they touch `other` and not `clue`. */
  readonly mines: readonly Position[];
  /** Why. `full` means that `clue` has just as many neighbours not proved safe as it counts. */
  readonly reason: Exclude<Reason, { readonly kind: "exit" }> | {
    readonly kind: "full";
    readonly clue: Clue;
  };
}
