import type { Lattice } from "./lattice.ts";

/**
 * A lattice as lines of cells across its shorter side, for the algorithms that walk at random.
 *
 * A free walk takes quadratic time on a long strip, nearly all of it far from the line being worked
 * on. So a walk turns back `leash` lines from there. What lies d breadths away sways its return by
 * about e^(-πd), and a maze that is at most eight times as long as broad never feels the leash.
 * Inside a mask the only way on may lie far off, so there a walk has no leash.
 */
export interface Strip {
  /** Cells in a line. */
  readonly breadth: number;
  /** Lines in the strip. */
  readonly length: number;
  /** The step to the wall before the next cell of a line, and before the next line. */
  readonly across: number;
  readonly along: number;
  readonly leash: number;
  cellAt(line: number, place: number): number;
}

export const LEASH_BREADTHS = 8;

export function stripOf({ columns, rows, width, isMasked }: Lattice): Strip {
  const [breadth, length, across, along] = columns <= rows
    ? [columns, rows, 1, width]
    : [rows, columns, width, 1];
  return {
    breadth,
    length,
    across,
    along,
    leash: isMasked ? length : LEASH_BREADTHS * breadth,
    cellAt: (line, place) => width + 1 + 2 * (line * along + place * across),
  };
}

/** By the two bits that name a direction: how it changes the line. */
export const LINE_CHANGE: Int32Array = Int32Array.of(-1, 1, 0, 0);

/** By those same bits: the step to the wall in that direction. */
export function stepsOf({ across, along }: Strip): Int32Array {
  return Int32Array.of(-along, along, -across, across);
}
