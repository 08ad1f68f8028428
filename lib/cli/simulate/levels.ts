import { usageError } from "../../../formats/error.ts";
import { count } from "../../../formats/wording.ts";
import { forEachFile } from "../../files/each_file.ts";
import {
  type OpenMazeOptions,
  openMazes,
  playableMaze,
  soundMaze,
} from "../../files/open_mazes.ts";
import { hasOtherEnds } from "../../maze/contest_course.ts";
import type { ExperimentLevel } from "../../simulate/experiment.ts";
import { someFiles } from "../../system/folders.ts";
import { printNote } from "../../terminal/notes.ts";

function noteOtherEnds(levels: readonly ExperimentLevel[]): void {
  const files = [
    ...new Set(levels.filter(({ maze }) => hasOtherEnds(maze)).map(({ file }) => file)),
  ];
  if (files.length === 0) return;
  const who = files.length === 1 ? `${files[0]} marks` : count(files.length, "", "files mark");
  printNote(
    `${who} other ends, but every agent plays from the bottom left cell to the centre, as in mms` +
      (files.length > 1 ? `: ${someFiles(files)}` : ""),
  );
}

/** The levels of some files and folders; undefined without any. A contest needs no ends from them. */
export async function levelsIn(
  paths: readonly string[],
  options: OpenMazeOptions,
  isContest: boolean,
): Promise<ExperimentLevel[] | undefined> {
  if (paths.length === 0) {
    if (Object.values(options).every((value) => value === undefined)) return undefined;
    throw usageError("--level, --from, --legend, --start and --goal need a maze file");
  }
  if (isContest && (options.start || options.goals)) {
    throw usageError(
      "--mms and --contest play from the bottom left cell to the centre",
      "leave out --start and --goal",
    );
  }
  const levels: ExperimentLevel[] = [];
  await forEachFile([...new Set(paths)], { noun: "maze", label: "reading" }, async (file) => {
    for (const level of (await openMazes(file, { ...options, keepsEnds: isContest })).levels) {
      const maze = isContest ? soundMaze(level) : playableMaze(level, file);
      levels.push({ file, level: level.level, maze });
    }
  });
  if (isContest) noteOtherEnds(levels);
  return levels;
}
