import { TaulerError, usageError } from "../../formats/error.ts";
import type { MazeDetails } from "../../formats/maze/codec.ts";
import type { PlayableMaze } from "../../formats/maze/maze.ts";
import { count as counted, grouped, shownValue } from "../../formats/wording.ts";
import { fingerprint } from "../fingerprint.ts";
import { randomFor } from "../random.ts";
import type { MazeOptions, WholeRange } from "./generate_options.ts";
import { chooseMaze } from "./setting/choose_maze.ts";
import {
  type MazeKind,
  refuseFlags,
  requireRange,
  requireSwitch,
  resolveKind,
} from "./setting/kind.ts";
import { packKinds } from "./setting/pack.ts";

/** Which mazes to make. */
export interface MazeSeriesOptions extends Omit<MazeOptions, "difficulty"> {
  /** Any text. It names the series. */
  readonly seed: string;
  /** How many items the series has; 1 by default. An item is a maze, or a pack. */
  readonly count?: number;
  /** The one item to make, from 1. By default all are made. */
  readonly index?: number;
  /** From 1 to 5. A range rises through the series in equal shares, and so needs `count`. */
  readonly difficulty?: number | WholeRange;
  /** Whether no maze may repeat an earlier one. */
  readonly unique?: boolean;
  /** Whether each item is five levels, of difficulty 1 to 5, with routes as long as any pack's. */
  readonly pack?: boolean;
}

/** A maze of a series. A writer takes it as it is. */
export interface GeneratedMaze {
  /** The maze. */
  readonly maze: PlayableMaze;
  /** How it was made. */
  readonly details: MazeDetails;
  /** What could not be done as asked, in words. */
  readonly warnings: readonly string[];
}

/** A series that has been checked, and not yet made. */
export interface SeriesPlan {
  /** The numbers of the first and the last item to give. */
  readonly first: number;
  readonly last: number;
  /** The kinds of maze in it. */
  readonly kinds: readonly MazeKind[];
  /** How many mazes make an item. */
  readonly levels: number;
  /** Makes the mazes. `onAttempt` is called for each that has to be weighed. */
  mazes(seed: string, onAttempt?: () => void): Generator<GeneratedMaze>;
}

type Options = Omit<MazeSeriesOptions, "seed">;

/** A set holds no more than 2^24 entries. */
const MOST_UNIQUE = 2_000_000;

/**
 * The mazes that `tauler maze generate` makes, one at a time. Bad options throw at once. A request
 * that cannot be met throws when its maze is reached.
 *
 * @example
 * ```ts
 * import { generateMazes } from "@tauler/tauler";
 *
 * const book = generateMazes({ seed: "summer", count: 8, difficulty: { min: 1, max: 4 } });
 * for (const { maze, details } of book) console.log(details.index, maze.width, maze.height);
 * ```
 */
export function generateMazes(options: MazeSeriesOptions): Generator<GeneratedMaze> {
  return planSeries(options).mazes(options.seed);
}

export function planSeries(options: Options): SeriesPlan {
  const { count = 1, index, unique = false, pack = false } = options;
  requireSwitch("unique", unique);
  requireSwitch("pack", pack);
  for (const [name, value] of Object.entries({ count, index: index ?? 1 })) {
    if (Number.isSafeInteger(value) && value >= 1) continue;
    throw usageError(`${name} is a whole number from 1, not ${shownValue(value)}`);
  }
  const [first, last] = [index ?? 1, index ?? count];
  if (unique && last > MOST_UNIQUE) {
    throw usageError(`a series without repeats has at most ${grouped(MOST_UNIQUE)} items`);
  }
  const difficulties = pack ? [1, 2, 3, 4, 5] : difficultiesOf(options);
  const kinds = pack
    ? packKinds(options as MazeOptions)
    : difficulties.map((difficulty) => resolveKind({ ...options, difficulty }));
  const recorded = recordedOptions(options, kinds, difficulties);

  /** The places in `kinds` of an item's mazes. */
  function stepsOf(item: number): number[] {
    if (pack || kinds.length === 1) return [...kinds.keys()];
    if (count >= kinds.length) return [Math.floor((item - 1) * kinds.length / count)];
    // A short series skips difficulties, but still ends on the last.
    return [Math.floor((item - 1) * (kinds.length - 1) / (count - 1))];
  }

  function* mazes(seed: string, onAttempt?: () => void): Generator<GeneratedMaze> {
    const taken = new Set<string>();
    const isTaken = unique ? (maze: PlayableMaze): boolean => taken.has(printOf(maze)) : undefined;
    // Whether a maze is a repeat depends on all those before it.
    for (let index = unique ? 1 : first; index <= last; index++) {
      for (const step of stepsOf(index)) {
        const [kind, level] = [kinds[step], pack ? step + 1 : undefined];
        const random = randomFor(seed, index, pack ? `pack level ${level}` : "maze");
        let maze: PlayableMaze;
        try {
          maze = chooseMaze(kind, random, { isTaken, onAttempt });
        } catch (error) {
          if (!(error instanceof TaulerError) || index === 1) throw error;
          throw new TaulerError(
            `after ${counted(index - 1, pack ? "pack" : "maze")}, ${error.message}`,
            error,
          );
        }
        if (unique) taken.add(printOf(maze));
        if (index < first) continue;
        const details = { seed, index, level, difficulty: difficulties[step], options: recorded };
        yield { maze, details, warnings: kind.warnings };
      }
    }
  }

  return { first, last, kinds, levels: pack ? kinds.length : 1, mazes };
}

function printOf(maze: PlayableMaze): string {
  return fingerprint({ ...maze, cells: maze.tiles }, maze);
}

/** Each difficulty that a series passes through. */
function difficultiesOf(options: Options): (number | undefined)[] {
  const { difficulty, count = 1, index = 1 } = options;
  if (typeof difficulty !== "object" || difficulty === null) return [difficulty];
  requireRange("difficulty", difficulty);
  const { min, max } = difficulty;
  resolveKind({ difficulty: max });
  if (min === max) return [min];
  const flag = `--difficulty ${min}..${max}`;
  refuseFlags("it is the size that makes the difficulty rise", flag, {
    "--size": options.size,
    "--cells": options.cells,
    "--contest": options.contest,
  });
  if (count < Math.max(2, index)) {
    throw usageError(
      `${flag} rises through a series, so it needs to know how long that is`,
      `pass --count N, with N at least ${Math.max(2, index)}`,
    );
  }
  return Array.from({ length: max - min + 1 }, (_, step) => min + step);
}

/** The options as `generateMazes` would need them again, but for a mask's points. */
function recordedOptions(
  options: Options,
  kinds: readonly MazeKind[],
  difficulties: readonly (number | undefined)[],
): Record<string, unknown> {
  const { size, cells, difficulty, count, mask, moves, unique = false, pack = false } = options;
  const { algorithm, braid, contest, ends, doors, bestOf } = kinds[0];
  return {
    size,
    cells,
    upright: options.upright,
    difficulty: !pack && kinds.length === 1 ? difficulties[0] : difficulty,
    count: !pack && kinds.length > 1 ? count : undefined,
    algorithm,
    braid,
    contest,
    ends: contest ? undefined : ends,
    doors,
    mask: typeof mask === "object" ? { name: mask.name ?? null } : mask,
    moves,
    bestOf,
    unique,
    pack,
  };
}
