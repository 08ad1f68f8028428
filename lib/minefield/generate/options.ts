import { usageError } from "../../../formats/error.ts";
import type { Size } from "../../../formats/geometry.ts";
import { requireFieldSize } from "../../../formats/minefield/minefield.ts";
import { count, grouped } from "../../../formats/wording.ts";

/** What a generated field promises: nothing, a safe route, or that reasoning alone finds one. */
export type Guarantee = "none" | "path" | "no-guess";

export const GUARANTEES: readonly Guarantee[] = ["none", "path", "no-guess"];

/** What kind of field to generate. An explicit option overrides what `difficulty` presets. */
export interface FieldOptions {
  /** Its size in cells. */
  readonly size?: Size;
  /** Exactly how many mines it has. */
  readonly mines?: number;
  /** In place of `mines`, their share of the cells, from 0 to 1. */
  readonly density?: number;
  /** What it promises. By default, `"no-guess"`. */
  readonly guarantee?: Guarantee;
  /** From 1 to 5, a preset size and density. By default, 3. */
  readonly difficulty?: number;
}

/** {@linkcode FieldOptions} with nothing left to defaults or presets. */
export interface ResolvedFieldOptions {
  /** The size in cells. */
  readonly size: Size;
  /** The number of mines. */
  readonly mines: number;
  /** The promise. */
  readonly guarantee: Guarantee;
}

const PRESETS = [
  { width: 10, height: 8, mines: 10 },
  { width: 16, height: 12, mines: 32 },
  { width: 30, height: 16, mines: 99 },
  { width: 30, height: 16, mines: 130 },
  { width: 30, height: 16, mines: 170 },
] as const;

/**
 * What some options come to. Generating with the result gives the same field as with the options.
 * Throws if no field can meet them.
 */
export function resolveFieldOptions(options: FieldOptions = {}): ResolvedFieldOptions {
  const { difficulty = 3, guarantee = "no-guess" } = options;
  const preset = PRESETS[difficulty - 1];
  if (!preset) throw usageError(`there is no difficulty ${difficulty}`, "use 1 to 5");
  if (!GUARANTEES.includes(guarantee)) {
    throw usageError(`there is no guarantee "${guarantee}"`, `use ${GUARANTEES.join(", ")}`);
  }
  const { width, height } = options.size ?? preset;
  const size = { width, height };
  requireFieldSize(size);
  const cells = width * height;
  const most = guarantee === "none" ? cells - 2 : (width - 1) * (height - 1);
  // A preset gives way on a field too narrow for it, since nobody asked for that number of mines.
  const room = guarantee === "no-guess" ? Math.max(width - 2, 0) * Math.max(height - 2, 0) : most;
  const mines = minesAskedFor(options, cells) ??
    Math.min(room, Math.round(cells * preset.mines / (preset.width * preset.height)));
  if (mines > most) {
    const beside = guarantee === "none" ? "its entry and exit" : "a safe route";
    throw usageError(
      `a ${width}x${height} field has room for ${count(most, "mine")} beside ${beside}, ` +
        `and not for ${grouped(mines)}`,
      `lower --${options.density === undefined ? "mines" : "density"}, or raise --size`,
    );
  }
  return { size, mines, guarantee };
}

function minesAskedFor({ mines, density }: FieldOptions, cells: number): number | undefined {
  if (mines !== undefined && density !== undefined) {
    throw usageError("the number of mines is given twice", "use --mines or --density, not both");
  }
  if (mines !== undefined && !(Number.isInteger(mines) && mines >= 0)) {
    throw usageError(`there cannot be ${mines} mines`, "use a whole number from 0");
  }
  if (density === undefined) return mines;
  if (density >= 0 && density <= 1) return Math.round(density * cells);
  throw usageError(`there cannot be a density of ${density}`, "use a number from 0 to 1");
}

const USUAL = resolveFieldOptions();

/** The default as a density, so that a sweep of sizes is not one of mines too. */
export const DEFAULT_DENSITY: number = USUAL.mines / (USUAL.size.width * USUAL.size.height);
