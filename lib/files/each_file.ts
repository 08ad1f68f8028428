import type { Diagnostic } from "../../formats/diagnostic.ts";
import { inputError, TaulerError } from "../../formats/error.ts";
import { onDemand } from "../../formats/file_format.ts";
import { isFolder } from "../system/file_part.ts";
import { Progress } from "../terminal/progress.ts";
import type * as Folders from "./folder_search.ts";

const loadFolders = onDemand<typeof Folders>("./folder_search.ts", import.meta);

/** How to go through some files. */
export interface FileWalk {
  /** What the files hold: `maze` or `field`. */
  readonly noun: string;
  /** What the progress bar says, such as `solving`. */
  readonly label: string;
  /** Is given each failure, after which the work goes on. Without it, the first one is thrown. */
  onError?(error: unknown): void;
}

/** How a file came to be read. */
export interface Visit {
  /** Whether it was found in a folder, rather than named. */
  readonly isFound: boolean;
  /** Whether it is passed over if the work throws a report that {@linkcode isForeign}. */
  readonly isOptional: boolean;
}

/** Whether a report says that a whole file holds something else, rather than that it is damaged. */
export function isForeign({ code, level }: Diagnostic): boolean {
  return code === "unknown-format" && level === null;
}

/** Does some work on each file that is named, and on each of its kind under a named folder. */
export async function forEachFile(
  paths: readonly string[],
  { noun, label, onError }: FileWalk,
  work: (file: string, visit: Visit) => Promise<void>,
): Promise<void> {
  const fail = (error: unknown): void => {
    if (!onError) throw error;
    onError(error);
  };
  const searches: (string | Folders.FolderSearch)[] = [];
  for (const path of paths) {
    try {
      searches.push(isFolder(path) ? new (await loadFolders()).FolderSearch(path) : path);
    } catch (error) {
      fail(error);
    }
  }
  const filesOf = (search: typeof searches[number]): readonly string[] =>
    typeof search === "string" ? [search] : search.files;
  const total = searches.reduce((sum, search) => sum + filesOf(search).length, 0);
  using progress = new Progress(label);
  let done = 0;
  for (const search of searches) {
    const isFound = typeof search !== "string";
    for (const file of filesOf(search)) {
      const isOptional = isFound && !search.promises(file, noun);
      try {
        await work(file, { isFound, isOptional });
      } catch (error) {
        const isOther = error instanceof TaulerError && error.diagnostics.some(isForeign);
        if (isOptional && isOther) search.passOver(file);
        else fail(error);
      }
      if (++done < total) progress.update(done, total);
    }
    if (!isFound) continue;
    search.notePassedOver();
    if (search.isBarren) {
      fail(inputError(`${search.folder} holds no ${noun} files`, "name a file to see what it is"));
    }
  }
}
