import { inFileOrder, isError } from "../../formats/diagnostic.ts";
import { fileError } from "../../formats/error.ts";
import type { ReadMazeOptions } from "../../formats/maze/codec.ts";
import type { Maze, MazeFile, MazeLevel, PlayableMaze } from "../../formats/maze/maze.ts";
import { readMazes } from "../../formats/maze/read.ts";
import { chooseLevels } from "../levels.ts";
import { type EndOptions, requireEnds, supplyEnds } from "../maze/ends.ts";
import { readInput } from "../system/input.ts";
import { printNote, warnOfWait } from "../terminal/notes.ts";

/** What the flags of every command that takes a maze file come to. */
export interface OpenMazeOptions extends Omit<ReadMazeOptions, "file">, EndOptions {
  readonly level?: number;
}

/** Reads a file, keeps the levels asked for, supplies their ends and says what was inferred. */
export async function openMazes(file: string, options: OpenMazeOptions = {}): Promise<MazeFile> {
  const mazes = await readMazes(await readInput(file), { ...options, file });
  if (mazes.diagnostics.some(isError)) throw fileError(mazes.diagnostics);
  const levels = chooseLevels(mazes, options.level).map((level) => supplyEnds(level, options));
  introduceMazes({ ...mazes, levels });
  return { ...mazes, levels };
}

const MOST_NOTES = 8;

/** Says in one line what was inferred about a file, and whether a huge maze will mean a wait. */
export function introduceMazes({ file, levels }: MazeFile): void {
  const notes = [...new Set(levels.flatMap((level) => level.notes))];
  const hidden = notes.splice(MOST_NOTES).length;
  if (hidden > 0) notes.push(`and ${hidden} more of the kind`);
  if (notes.length > 0) printNote(`${file}: ${notes.join("; ")}`);
  for (const { maze } of levels) if (maze) warnOfWait("working on", maze);
}

/** A level's maze. Throws its errors, if it has any. */
export function soundMaze({ maze, diagnostics }: MazeLevel): Maze {
  const errors = diagnostics.filter(isError);
  if (!maze || errors.length > 0) throw fileError(inFileOrder(errors));
  return maze;
}

/** A level's maze. Throws if it is damaged or lacks an end. */
export function playableMaze(level: MazeLevel, file: string): PlayableMaze {
  return soundMaze(requireEnds(level, file)) as PlayableMaze;
}
