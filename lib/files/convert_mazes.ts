import type { Maze } from "../../formats/maze/maze.ts";
import { Backlog } from "../system/backlog.ts";
import { forEachFile } from "./each_file.ts";
import { type OpenMazeOptions, openMazeParts, soundMaze } from "./open_mazes.ts";
import { requirePattern } from "./output_pattern.ts";
import type { Source } from "./plan_files.ts";
import {
  type OutgoingMaze,
  targetFormat,
  writeMazeFiles,
  type WriteMazeFilesOptions,
} from "./write_mazes.ts";

type Options = OpenMazeOptions & Omit<WriteMazeFilesOptions, "count" | "firstNumber" | "sources">;

/** What waits beside a maze's tiles until every file has been read. */
interface Facts {
  readonly shape: Omit<Maze, "tiles">;
  readonly name: string | null;
  readonly level: number;
  /** The index of its file among the sources. */
  readonly source: number;
}

/** Writes the mazes of several files and folders. Nothing is written if any is damaged. */
export async function convertMazeFiles(files: readonly string[], options: Options): Promise<void> {
  const to = targetFormat(options).name;
  requirePattern(options.output);
  using backlog = new Backlog<Facts>();
  const sources: Source[] = [];
  await forEachFile(files, { noun: "maze", label: "reading" }, async (file, { isFound }) => {
    const before = backlog.length;
    for await (const { levels } of openMazeParts(file, options)) {
      for (const level of levels) {
        const { tiles, ...shape } = soundMaze(level);
        const facts = { shape, name: level.name, level: level.level, source: sources.length };
        backlog.push({ facts, bytes: tiles });
      }
    }
    sources.push({ file, count: backlog.length - before, isFound });
  });
  const mazes = {
    length: backlog.length,
    *[Symbol.iterator](): Generator<OutgoingMaze> {
      for (const { facts: { shape, name, level, source }, bytes: tiles } of backlog) {
        const { file, count } = sources[source];
        const origin = count > 1 || options.level !== undefined ? `${file}, level ${level}` : file;
        yield { maze: { ...shape, tiles }, name, origin };
      }
    },
  };
  const firstNumber = sources.length === 1 ? options.level : 1;
  await writeMazeFiles(mazes, { ...options, to, count: mazes.length, firstNumber, sources });
}
