import type { PlayableMaze } from "../../formats/maze/maze.ts";
import { type Random, randomFor } from "../random.ts";
import {
  type MazeOptions,
  type ResolvedMazeOptions,
  resolveMazeOptions,
} from "./generate_options.ts";
import { braid } from "./generators/braid.ts";
import { contestMaze } from "./generators/contest.ts";
import { Lattice } from "./generators/lattice.ts";
import { stretch } from "./generators/stretch.ts";
import { CARVERS } from "./generators/table.ts";

/** Which maze to make. */
export interface GenerateMazeOptions extends MazeOptions {
  /** Any text. It names a series of mazes. */
  readonly seed: string;
  /** Which of the series, from 1 (the default). */
  readonly index?: number;
}

/**
 * The maze that `tauler maze generate` makes. It depends on the options alone, on every machine and
 * in every release.
 *
 * @example
 * ```ts
 * import { generateMaze } from "@tauler/tauler";
 *
 * const maze = generateMaze({ seed: "lesson 3", size: { width: 21, height: 15 }, braid: 0.5 });
 * ```
 */
export function generateMaze(options: GenerateMazeOptions): PlayableMaze {
  const { seed, index = 1 } = options;
  return drawMaze(resolveMazeOptions(options), randomFor(seed, index, "maze"));
}

function drawMaze(options: ResolvedMazeOptions, random: Random): PlayableMaze {
  const { width, height } = options.size;
  const lattice = new Lattice({ width: (width - 1) >> 1, height: (height - 1) >> 1 });
  CARVERS[options.algorithm](lattice, random);
  if (options.contest) return contestMaze(lattice, options.braid, random);
  if (options.braid > 0) braid(lattice, options.braid, random);
  const carved = { width: lattice.width, height: lattice.height, tiles: lattice.finish() };
  const { tiles } = stretch(carved, options.size);
  return { width, height, tiles, start: [1, 1], goals: [[width - 2, height - 2]] };
}
