import { usageError } from "../../formats/error.ts";
import type { Size } from "../../formats/geometry.ts";
import { MAX_TILES } from "../../formats/limits.ts";
import type { Mask } from "../../formats/maze/mask.ts";
import { grouped, quoted } from "../../formats/wording.ts";
import { MAZE_ALGORITHMS, type MazeAlgorithm } from "./generators/names.ts";
import type { MaskName, MazeEnds } from "./setting/choices.ts";

/** The whole numbers from `min` to `max`, both included. */
export interface WholeRange {
  /** The least. */
  readonly min: number;
  /** The greatest. */
  readonly max: number;
}

/** What kind of maze to make. */
export interface MazeOptions {
  /** The size in tiles, from 5x5. By default it is 39x21. */
  readonly size?: Size;
  /** The size in cells, instead: w by h cells are 2w+1 by 2h+1 tiles. */
  readonly cells?: Size;
  /** How to carve it. By default it is `backtracker`. */
  readonly algorithm?: MazeAlgorithm;
  /** The share of the dead ends to open into loops, from 0 (the default) to 1. */
  readonly braid?: number;
  /** From 1 to 5: presets whichever of the size and the algorithm is not given. */
  readonly difficulty?: number;
  /** Whether a size that is not given is tall, to fill a page, and not wide, to fill a screen. */
  readonly upright?: boolean;
  /** Whether to make a micromouse maze, by default of 16x16 cells. */
  readonly contest?: boolean;
  /** Where the start and the goal go. By default they are in opposite `corners`. */
  readonly ends?: MazeEnds;
  /** Whether the ends are an entrance and an exit in the outer wall. */
  readonly doors?: boolean;
  /** An outline to carve inside: a built-in one by its name, or one of your own. */
  readonly mask?: MaskName | Mask;
  /** How long the shortest route may be. */
  readonly moves?: WholeRange;
  /** How many mazes to draw, of which the most misleading is kept; 1 by default. */
  readonly bestOf?: number;
}

/** How the walls of a maze are carved, with nothing left to defaults or presets. */
export interface ResolvedMazeOptions {
  /** The size in tiles. */
  readonly size: Size;
  /** How it is carved. */
  readonly algorithm: MazeAlgorithm;
  /** The share of the dead ends that are opened into loops. */
  readonly braid: number;
  /** Whether it is a micromouse maze. */
  readonly contest: boolean;
}

interface Preset {
  readonly algorithm: MazeAlgorithm;
  readonly wide: readonly [width: number, height: number];
  /** It has about as many cells, and with its arrows the proportions of a page. */
  readonly upright: readonly [width: number, height: number];
}

const DEFAULT: Preset = { algorithm: "backtracker", wide: [39, 21], upright: [25, 31] };

/**
 * By difficulty. Each wide size has enough corridor to reach its rating with the shortest route there
 * can be, and would pass it only with a route through most of the maze. All the wide sizes fit the
 * classic game and the thin-wall formats.
 */
const PRESETS: readonly Preset[] = [
  { algorithm: "growing-tree", wide: [17, 13], upright: [15, 17] },
  { algorithm: "growing-tree", wide: [25, 17], upright: [19, 23] },
  { algorithm: "growing-tree", wide: [33, 23], upright: [25, 31] },
  { algorithm: "growing-tree", wide: [47, 29], upright: [33, 41] },
  { algorithm: "growing-tree", wide: [59, 39], upright: [43, 55] },
];

const CONTEST_CELLS: Size = { width: 16, height: 16 };
const LEAST_SIDE = 5;
/** With fewer cells, the start's wall could touch the goal's. */
const LEAST_CONTEST_CELLS = 6;

/** Checks the options that decide how a maze is carved, and fills in the defaults and presets. */
export function resolveMazeOptions(options: MazeOptions = {}): ResolvedMazeOptions {
  const preset = options.difficulty === undefined ? DEFAULT : presetFor(options.difficulty);
  const { algorithm = preset.algorithm, braid = 0, contest = false } = options;
  if (!MAZE_ALGORITHMS.includes(algorithm)) {
    throw usageError(
      `there is no maze algorithm ${quoted(String(algorithm))}`,
      `choose from ${MAZE_ALGORITHMS.join(", ")}`,
    );
  }
  if (typeof braid !== "number" || !(braid >= 0 && braid <= 1)) {
    throw usageError(`braid is a number from 0 to 1, not ${braid}`);
  }
  if (typeof contest !== "boolean") throw usageError(`contest is true or false, not ${contest}`);
  const [width, height] = options.upright ? preset.upright : preset.wide;
  const size = askedSize(options) ?? (contest ? inTiles(CONTEST_CELLS) : { width, height });
  if (contest) requireContestSize(size);
  return { size, algorithm, braid, contest };
}

function presetFor(difficulty: number): Preset {
  if (Number.isInteger(difficulty) && PRESETS[difficulty - 1]) return PRESETS[difficulty - 1];
  throw usageError(`a difficulty is a whole number from 1 to ${PRESETS.length}, not ${difficulty}`);
}

export function inTiles(cells: Size): Size {
  return { width: 2 * cells.width + 1, height: 2 * cells.height + 1 };
}

/** The cells that fit a size in tiles. */
export function inCells({ width, height }: Size): Size {
  return { width: (width - 1) >> 1, height: (height - 1) >> 1 };
}

function askedSize({ size, cells }: MazeOptions): Size | null {
  if (size && cells) throw usageError("the size is given twice", "use --size or --cells, not both");
  const asked = cells ?? size;
  if (!asked) return null;
  const words = `${asked.width}x${asked.height} ${cells ? "cells" : "tiles"}`;
  if (!Number.isInteger(asked.width) || !Number.isInteger(asked.height)) {
    throw usageError(`a size is a whole width and height, not ${words}`);
  }
  const { width, height } = cells ? inTiles(cells) : asked;
  if (width < LEAST_SIDE || height < LEAST_SIDE) {
    throw usageError(
      `a maze of ${words} is too small`,
      "the least is 5x5 tiles, which is 2x2 cells",
    );
  }
  if (width * height > MAX_TILES) {
    throw usageError(`a maze of ${words} is too large`, `the most is ${grouped(MAX_TILES)} tiles`);
  }
  return { width, height };
}

function requireContestSize({ width, height }: Size): void {
  const fits = (side: number): boolean => side % 4 === 1 && side > 2 * LEAST_CONTEST_CELLS;
  if (fits(width) && fits(height)) return;
  throw usageError(
    `a contest maze needs an even number of cells each way, from ${LEAST_CONTEST_CELLS}, ` +
      "to have its goal in the centre",
    "use --size 33x33, which is 16x16 cells, or --size 65x65 for the half-size contest",
  );
}
