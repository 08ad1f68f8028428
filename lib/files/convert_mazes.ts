import { type OpenMazeOptions, openMazes, soundMaze } from "./open_mazes.ts";
import {
  type OutgoingMaze,
  targetFormat,
  writeMazeFiles,
  type WriteMazeFilesOptions,
} from "./write_mazes.ts";

type Options = OpenMazeOptions & Omit<WriteMazeFilesOptions, "count" | "firstNumber">;

/** Writes the mazes of several files as one pack. Nothing is written if any is damaged. */
export async function convertMazeFiles(files: readonly string[], options: Options): Promise<void> {
  const to = targetFormat(options).name;
  const mazes: OutgoingMaze[] = [];
  for (const file of files) {
    const { levels } = await openMazes(file, options);
    const isOneOfMany = levels.length > 1 || options.level !== undefined;
    for (const level of levels) {
      const origin = isOneOfMany ? `${file}, level ${level.level}` : file;
      mazes.push({ maze: soundMaze(level), name: level.name, origin });
    }
  }
  const firstNumber = files.length === 1 ? options.level : 1;
  await writeMazeFiles(mazes, { ...options, to, count: mazes.length, firstNumber });
}
