import { usageError } from "../../../formats/error.ts";
import type { Mask } from "../../../formats/maze/mask.ts";
import { count, grouped, shownValue } from "../../../formats/wording.ts";
import {
  inCells,
  inTiles,
  type MazeOptions,
  type ResolvedMazeOptions,
  resolveMazeOptions,
  type WholeRange,
} from "../generate_options.ts";
import { LEASH_BREADTHS } from "../generators/strip.ts";
import { MAZE_ALGORITHMS, NEED_WHOLE_ROWS, RANDOM_WALKS } from "../generators/names.ts";
import { FIGURES, silhouetteOf } from "./figures.ts";
import { fitMask, type FittedMask, growMask } from "./fit_mask.ts";
import { MASK_NAMES, type MaskName, MAZE_ENDS, type MazeEnds, MOST_CANDIDATES } from "./choices.ts";

/** Everything that decides a maze but its seed and its number. */
export interface MazeKind extends ResolvedMazeOptions {
  readonly ends: MazeEnds;
  readonly doors: boolean;
  readonly mask: FittedMask | null;
  readonly moves: WholeRange | null;
  /** The difficulty that a maze must be rated, where its preset alone cannot promise that. */
  readonly rating: number | null;
  readonly bestOf: number;
  readonly warnings: readonly string[];
}

/** How many cells an outline holds when nothing gives its size. */
const USUAL_MASK_CELLS = 400;
const LEAST_MASK_CELLS = 4;
/** Inside a thin mask of more cells in length than this, a random walk would take minutes. */
const LONGEST_WALK = 4096;

/** Checks all the options of a maze, alone and together. */
export function resolveKind(options: MazeOptions): MazeKind {
  const carving = resolveMazeOptions(options);
  const { ends = "corners", doors = false, moves = null, bestOf = 1, difficulty } = options;
  if (!MAZE_ENDS.includes(ends)) {
    throw usageError(`ends are one of ${MAZE_ENDS.join(", ")}, not ${shownValue(ends)}`);
  }
  requireSwitch("doors", doors);
  const { upright = false } = options;
  requireSwitch("upright", upright);
  if (upright) refuseFlags("each sets the maze's shape", "--upright", shapeFlagsOf(options));
  if (moves !== null) requireRange("moves", moves);
  if (!Number.isInteger(bestOf) || bestOf < 1 || bestOf > MOST_CANDIDATES) {
    throw usageError(
      `bestOf is a whole number from 1 to ${grouped(MOST_CANDIDATES)}, not ${shownValue(bestOf)}`,
    );
  }
  if (carving.contest) {
    refuseFlags("the rules fix the ends and the border of a contest maze", "--contest", {
      "--ends": options.ends,
      "--doors": doors,
      "--mask": options.mask,
    });
  }
  const hasSize = Boolean(options.size ?? options.cells);
  const mask = options.mask === undefined ? null : resolveMask(options, carving, hasSize);
  const strays = mask !== null || upright || ends !== "corners";
  const isRated = strays && !hasSize && !moves && carving.braid === 0 &&
    carving.algorithm === resolveMazeOptions({ difficulty }).algorithm;
  return {
    ...carving,
    size: mask && !hasSize ? inTiles(mask) : carving.size,
    ends,
    doors,
    mask,
    moves,
    rating: isRated ? difficulty ?? null : null,
    bestOf,
    warnings: mask && typeof options.mask === "object" && mask.parts > 1
      ? [`${nameOf(options.mask)} has ${mask.parts} separate parts, and only the largest is kept`]
      : [],
  };
}

/** The flags that leave `--upright` nothing to decide, with their values. */
export function shapeFlagsOf(
  { size, cells, mask, contest, pack }: Partial<Record<keyof MazeOptions | "pack", unknown>>,
): Record<string, unknown> {
  return { "--size": size, "--cells": cells, "--mask": mask, "--contest": contest, "--pack": pack };
}

export function requireSwitch(name: string, value: unknown): void {
  if (typeof value === "boolean") return;
  throw usageError(`${name} is true or false, not ${shownValue(value)}`);
}

export function requireRange(name: string, { min, max }: WholeRange): void {
  if (Number.isSafeInteger(min) && Number.isSafeInteger(max) && min >= 0 && min <= max) return;
  throw usageError(`${name} is a range {min, max} of whole numbers, with min no more than max`);
}

/** Refuses the first of some flags that has been given, since it cannot go with `flag`. */
export function refuseFlags(reason: string, flag: string, others: Record<string, unknown>): void {
  const other = Object.keys(others).find((name) => (others[name] ?? false) !== false);
  if (!other) return;
  throw usageError(`${other} cannot go with ${flag}: ${reason}`, "leave out one of the two");
}

function nameOf(mask: MaskName | Mask): string {
  return typeof mask === "string" ? `the ${mask}` : mask.name ?? "the mask";
}

function requireMask(mask: MaskName | Mask): void {
  const { width, height, inside } = Object(mask) as Mask;
  const isSound = typeof mask === "string"
    ? MASK_NAMES.includes(mask)
    : [width, height].every((side) => Number.isInteger(side) && side > 0) &&
      inside instanceof Uint8Array && inside.length === width * height;
  if (isSound) return;
  throw usageError(
    `a mask is one of ${MASK_NAMES.join(", ")}, or a width, a height and a Uint8Array named inside`,
  );
}

function resolveMask(
  { mask, difficulty }: MazeOptions,
  { size, algorithm }: ResolvedMazeOptions,
  hasSize: boolean,
): FittedMask {
  requireMask(mask!);
  const cells = inCells(size);
  const [breadth, length] = [cells.width, cells.height].sort((a, b) => a - b);
  const isThin = length > Math.max(LONGEST_WALK, LEASH_BREADTHS * breadth);
  const unfit = [...NEED_WHOLE_ROWS, ...isThin ? RANDOM_WALKS : []];
  if (unfit.includes(algorithm)) {
    throw usageError(
      NEED_WHOLE_ROWS.includes(algorithm)
        ? `${algorithm} needs whole rows, so it cannot carve inside a mask`
        : `${algorithm} would wander too long inside a mask so long and thin`,
      `these can: ${MAZE_ALGORITHMS.filter((name) => !unfit.includes(name)).join(", ")}`,
    );
  }
  const outline = typeof mask === "string" ? FIGURES[mask] : mask!;
  const fitted = hasSize
    ? fitMask("inside" in outline ? silhouetteOf(outline) : outline, cells)
    : growMask(outline, difficulty ? cells.width * cells.height : USUAL_MASK_CELLS);
  if (fitted.cellCount >= LEAST_MASK_CELLS) return fitted;
  throw usageError(
    `${nameOf(mask!)} holds only ${count(fitted.cellCount, "cell")} at this size, ` +
      `and a maze needs ${LEAST_MASK_CELLS}`,
    "ask for more cells with --cells, or use a bolder outline",
  );
}
