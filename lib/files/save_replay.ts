import type { Replay } from "../../formats/replay/replay.ts";
import { writeReplay } from "../../formats/replay/write.ts";
import { writeResults } from "../system/replace_file.ts";

/** Writes a replay to a file, or to standard output for `-`. */
export async function saveReplay(path: string, replay: Replay): Promise<void> {
  const bytes = writeReplay(replay);
  await writeResults(path, (output) => output.write(bytes));
}
