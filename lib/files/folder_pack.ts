import { parse, relative } from "node:path";
import { type Diagnostic, isError, type Place } from "../../formats/diagnostic.ts";
import { fileError } from "../../formats/error.ts";
import type { Position } from "../../formats/geometry.ts";
import { forEachFile } from "./each_file.ts";

/** What the levels of mazes and of fields have in common. */
interface Level {
  readonly level: number;
  readonly name: string | null;
  locate(tile?: Position): Place;
}

interface LevelFile {
  readonly levels: readonly Level[];
  readonly diagnostics: readonly Diagnostic[];
}

/**
 * The files under a folder as the parts of one pack. Its levels are numbered straight through, and
 * one without a title is named after its file.
 */
export async function readFolderAsPack<Part extends LevelFile>(
  folder: string,
  noun: string,
  read: (file: string) => Promise<readonly Part[]>,
): Promise<Part[]> {
  const pack: Part[] = [];
  let number = 0;
  await forEachFile([folder], { noun, label: "reading" }, async (file) => {
    const parts = await read(file);
    const path = relative(folder, file);
    const stem = path.slice(0, path.length - parse(path).ext.length);
    const isLone = parts.length === 1 && parts[0].levels.length === 1;
    for (const part of parts) {
      if (part.diagnostics.some(isError)) throw fileError(part.diagnostics);
      const levels = part.levels.map((level) => ({
        ...level,
        level: ++number,
        name: level.name ?? (isLone ? stem : `${stem} ${level.level}`),
        // A report about the pack must still point into the level's own file.
        locate: (tile?: Position): Place => ({ ...level.locate(tile), ...{ file } }),
      }));
      pack.push({ ...part, file: folder, levels });
    }
  });
  return pack;
}
