import type { PlayableMaze } from "../../formats/maze/maze.ts";
import { randomFor } from "../random.ts";
import type { MazeOptions } from "./generate_options.ts";
import { chooseMaze } from "./setting/choose_maze.ts";
import { resolveKind } from "./setting/kind.ts";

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
  return chooseMaze(resolveKind(options), randomFor(seed, index, "maze"));
}
