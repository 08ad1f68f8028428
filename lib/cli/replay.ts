import type { Action } from "./parser.ts";
import { inputError, usageError } from "../../formats/error.ts";
import { readReplay } from "../../formats/replay/read.ts";
import { count } from "../../formats/wording.ts";
import { keptReplaysFolder, lastReplays } from "../files/kept_replays.ts";
import { saveReplayPicture } from "../files/replay_picture.ts";
import { checkReplay } from "../game/check_replay.ts";
import { messagesFor } from "../play/options.ts";
import { showReplay } from "../play/show_replay.ts";
import { requireDistinctFiles } from "../system/distinct_files.ts";
import { readInput } from "../system/input.ts";
import { stdout } from "../system/output.ts";
import { printWarning } from "../terminal/notes.ts";
import { Progress } from "../terminal/progress.ts";
import { awaitGame } from "./game.ts";
import type { command } from "./replay_flags.ts";

async function lastGame(): Promise<string> {
  const [file] = lastReplays(await keptReplaysFolder());
  if (file !== undefined) return file;
  throw usageError("no game has been kept yet", "play one in a terminal, or name a replay's file");
}

export const run: Action<typeof command> = async (named, flags) => {
  const { json, output, lang } = flags;
  if (json && output === "-") {
    throw usageError("--json and -o - would both write to standard output");
  }
  const file = named ?? await lastGame();
  requireDistinctFiles([file], { "-o": output });
  const replay = readReplay(await readInput(file), { file });
  const { mismatch, ...result } = checkReplay(replay);
  if (json) stdout.json(result);
  if (mismatch) throw inputError(`${file}: this replay is false: ${mismatch}`);
  if (result.uncheckedMoves > 0) {
    const moves = count(result.uncheckedMoves, "move");
    printWarning(`${file} begins at a save, so it does not show the ${moves} before that`);
  }
  if (output !== undefined) {
    using progress = new Progress(`drawing ${output}`);
    const onProgress = (done: number, total: number): void => progress.update(done, total);
    await saveReplayPicture(output, replay, { language: lang, onProgress });
  } else if (!json) await awaitGame(showReplay(replay, messagesFor(flags)));
};
