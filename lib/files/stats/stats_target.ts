import { dirname, resolve } from "node:path";
import { systemError, usageError } from "../../../formats/error.ts";
import { HEAD_BYTES, type StatsLayout, statsLayout } from "../../../formats/stats/sniff.ts";
import { createDataFolder, defaultHistory } from "../../system/data_folder.ts";
import { infoIfPresent, readHead } from "../../system/file_part.ts";
import { isStandardOutput } from "../../system/output.ts";

/** The layout of a file that games are to be added to, which need not exist yet. */
export function targetLayout(path: string): StatsLayout {
  if (typeof path !== "string" || path === "" || isStandardOutput(path)) {
    throw usageError("games can only be kept in a file", "name one, such as history.jsonl");
  }
  const info = infoIfPresent(path);
  if (info && !info.isFile) {
    const what = info.isDirectory ? "a folder" : "not a plain file";
    throw systemError(`cannot write ${path}: it is ${what}`);
  }
  return statsLayout(info ? readHead(path, HEAD_BYTES) : new Uint8Array(0), path);
}

/** Refuses a target whose folder is missing, unless that is the data folder of a new computer. */
export async function prepareFolder(path: string, { dryRun }: { dryRun: boolean }): Promise<void> {
  if (infoIfPresent(dirname(path))) return;
  if (resolve(path) !== resolve(await defaultHistory())) {
    throw systemError(`cannot write ${path}: there is no folder ${dirname(path)}`);
  }
  if (!dryRun) await createDataFolder();
}
