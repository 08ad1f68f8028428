import { forEachFile } from "./each_file.ts";
import { type OpenMazeOptions, openMazes, soundMaze } from "./open_mazes.ts";
import { requirePattern } from "./output_pattern.ts";
import type { Source } from "./plan_files.ts";
import {
  type OutgoingMaze,
  targetFormat,
  writeMazeFiles,
  type WriteMazeFilesOptions,
} from "./write_mazes.ts";

type Options = OpenMazeOptions & Omit<WriteMazeFilesOptions, "count" | "firstNumber" | "sources">;

/** Writes the mazes of several files and folders. Nothing is written if any is damaged. */
export async function convertMazeFiles(files: readonly string[], options: Options): Promise<void> {
  const to = targetFormat(options).name;
  requirePattern(options.output);
  const mazes: OutgoingMaze[] = [];
  const sources: Source[] = [];
  await forEachFile(files, { noun: "maze", label: "reading" }, async (file, { isFound }) => {
    const { levels } = await openMazes(file, options);
    const isOneOfMany = levels.length > 1 || options.level !== undefined;
    for (const level of levels) {
      const origin = isOneOfMany ? `${file}, level ${level.level}` : file;
      mazes.push({ maze: soundMaze(level), name: level.name, origin });
    }
    sources.push({ file, count: levels.length, isFound });
  });
  const firstNumber = sources.length === 1 ? options.level : 1;
  await writeMazeFiles(mazes, { ...options, to, count: mazes.length, firstNumber, sources });
}
