import { inputError } from "../../formats/error.ts";
import type { Maze, PlayableMaze } from "../../formats/maze/maze.ts";
import { type MazeSave, readMazeSave } from "../../formats/save/maze_save.ts";
import { generateMaze } from "../maze/generate.ts";
import { type MazeOptions, resolveMazeOptions } from "../maze/generate_options.ts";
import { solveMaze } from "../maze/solve.ts";
import { boardHash } from "./board_hash.ts";
import { type GameSetup, type Origin, RANDOM } from "./game.ts";
import { MazeGame } from "./maze.ts";

const UNKNOWN: Origin = { pack: null, level: null, board: null, generated: null, optimum: null };

/** A maze that has a way out, at its start. */
export function mazeSetup(maze: PlayableMaze, origin: Omit<Origin, "board">): GameSetup {
  return { game: MazeGame.fresh(maze), origin: { ...origin, board: boardHash(maze) } };
}

export function generatedMazeSetup(
  options: MazeOptions,
  seed: string,
  index: number = 1,
): GameSetup {
  const { size, algorithm, braid } = resolveMazeOptions(options);
  const maze = generateMaze({ seed, index, size, algorithm, braid });
  const generated = { size: `${size.width}x${size.height}`, algorithm, braid, seed, index };
  return {
    ...mazeSetup(maze, { pack: RANDOM, level: null, generated, optimum: solveMaze(maze)!.moves }),
    next: () => generatedMazeSetup(options, seed, index + 1),
  };
}

function requireUnchanged({ maze, start, details }: MazeSave, file: string): void {
  if (!start || !details || details.board === boardHash({ ...maze, start })) return;
  throw inputError(
    `${file} is damaged: its maze is not the one that was saved`,
    "delete its last line to resume it as a classic save",
  );
}

/** A saved game. `findLevel` tells the level of a classic save, and what comes after any save. */
export function resumedMazeSetup(
  bytes: Uint8Array,
  file: string,
  findLevel?: (maze: Maze) => GameSetup | null,
): GameSetup {
  const save = readMazeSave(bytes, { file });
  requireUnchanged(save, file);
  const { details } = save;
  const found = findLevel?.(save.maze);
  const twin = !details?.board || details.board === found?.origin.board ? found : null;
  return {
    game: new MazeGame({ ...save, start: save.start ?? twin?.game.position ?? null }),
    origin: details?.board ? details : twin?.origin ?? UNKNOWN,
    name: twin?.name,
    resumed: { bytes, details, log: save.log },
    next: twin?.next,
  };
}
