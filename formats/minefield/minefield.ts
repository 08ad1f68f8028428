import { holdsOnlyBits } from "../bytes.ts";
import type { Diagnostic, Place } from "../diagnostic.ts";
import { usageError } from "../error.ts";
import {
  indexAt,
  isInside,
  isPosition,
  type Position,
  samePosition,
  type Size,
} from "../geometry.ts";
import { MAX_FIELD_CELLS } from "../limits.ts";
import { grouped, shownValue } from "../wording.ts";

/** What a player knows of a minefield before the first step. */
export interface FieldLayout extends Size {
  /** Where the walker begins. It is never a mine. */
  readonly entry: Position;
  /** Where the walker wins. It is never a mine, and never the entry. */
  readonly exit: Position;
}

/** A field to cross from its entry to its exit, over hidden mines. */
export interface Minefield extends FieldLayout {
  /** 1 for a mine and 0 for a clear cell, row by row. */
  readonly mines: Uint8Array;
}

/** One field of a file, with what its reader found. */
export interface MinefieldLevel {
  /** Its number in the file, from 1. */
  readonly level: number;
  /** Its title, if the file gives one. */
  readonly name: string | null;
  /** Null when it has no shape or no place for an end. With any error, it is only a best guess. */
  readonly field: Minefield | null;
  /** What is wrong with it. */
  readonly diagnostics: readonly Diagnostic[];
  /** What was inferred rather than read, in words. */
  readonly notes: readonly string[];
  /** The place of a cell in the file; without a cell, the place where the field begins. */
  locate(cell?: Position): Place;
}

/** All that a minefield file holds. */
export interface MinefieldFile {
  /** The file's name, as given. */
  readonly file: string;
  /** Its format; null if it is not a minefield file. */
  readonly format: "field" | "json" | null;
  /** Its fields. There is at least one, unless `diagnostics` has an error. */
  readonly levels: readonly MinefieldLevel[];
  /** What is wrong with the file as a whole. */
  readonly diagnostics: readonly Diagnostic[];
}

export function countMines({ mines }: Pick<Minefield, "mines">): number {
  let total = 0;
  for (let cell = 0; cell < mines.length; cell++) total += mines[cell];
  return total;
}

/** Throws unless a minefield can have this size. */
export function requireFieldSize({ width, height }: Size): void {
  if (![width, height].every((side) => Number.isInteger(side) && side > 0) || width * height < 2) {
    throw usageError(
      `a minefield cannot be ${shownValue(width)} by ${shownValue(height)}`,
      "give it whole sides, and room for both an entry and an exit",
    );
  }
  if (width * height > MAX_FIELD_CELLS) {
    throw usageError(
      `a minefield of ${width}x${height} is past the limit of ${grouped(MAX_FIELD_CELLS)} cells`,
      "make it smaller",
    );
  }
}

/** Throws unless a size and two ends, which a script may have made up, fit together. */
export function requireLayout(layout: FieldLayout): void {
  requireFieldSize(layout ?? {});
  const { entry, exit } = layout;
  const areInside = [entry, exit].every((end) => isPosition(end) && isInside(layout, end));
  if (!areInside || samePosition(entry, exit)) {
    throw usageError("the entry and the exit must be two different cells of the minefield");
  }
}

/** Throws unless a field, which a script may have made up, is one. */
export function requireMinefield(field: Minefield): void {
  requireLayout(field);
  const { width, height, mines, entry, exit } = field;
  if (!(mines instanceof Uint8Array) || mines.length !== width * height || !holdsOnlyBits(mines)) {
    throw usageError(`mines must be a Uint8Array of ${width * height} zeros and ones`);
  }
  if (mines[indexAt(field, entry)] || mines[indexAt(field, exit)]) {
    throw usageError("the entry and the exit of a minefield cannot be mines");
  }
}
