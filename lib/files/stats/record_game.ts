import { concat, LF } from "../../../formats/bytes.ts";
import { encodeText, isUtf8 } from "../../../formats/encoding.ts";
import { usageError } from "../../../formats/error.ts";
import { classicLevel } from "../../../formats/stats/classic.ts";
import type { GameRecord } from "../../../formats/stats/game_record.ts";
import { historyLine, inAscii } from "../../../formats/stats/history.ts";
import { HEAD_BYTES, type StatsLayout, statsLayout } from "../../../formats/stats/sniff.ts";
import { jointOf, TAIL_BYTES } from "../../../formats/stats/text_form.ts";
import { checkedRecord } from "../../stats/arguments.ts";
import { appendToFile, requireAppendable } from "../../system/append_file.ts";
import { type LockOptions, withLock } from "../../system/lock.ts";
import { isNullDevice } from "../../system/platform.ts";
import { targetLayout } from "./stats_target.ts";

function requireRoomFor(game: GameRecord["game"], path: string, { format }: StatsLayout): void {
  if (format === "history" || game === "maze") return;
  throw usageError(
    `${path} takes the classic format, LEVEL MOVES, which holds only maze games`,
    "name a history: a file that ends in .jsonl",
  );
}

/**
 * Throws, before a game starts, what recording it would throw at its end: the file is not
 * statistics, cannot be written, or is classic while the game is not a maze. It changes nothing.
 */
export function checkStatsTarget(path: string, game: GameRecord["game"]): Promise<void> {
  return Promise.try(() => {
    if (isNullDevice(path)) return;
    requireRoomFor(game, path, targetLayout(path));
    requireAppendable(path);
  });
}

/**
 * Adds a game to a statistics file, in that file's own format. A new or empty file is a history if
 * its name ends in `.jsonl`, else classic. The write is locked and synced, takes the same time
 * however long the file is, and leaves the file as it was if it fails.
 *
 * @example
 * ```ts
 * import { recordGame } from "@tauler/tauler";
 *
 * const folder = await Deno.makeTempDir();
 * await recordGame(`${folder}/history.jsonl`, {
 *   version: 1, id: crypto.randomUUID(), time: new Date().toISOString(), player: "player1",
 *   game: "maze", pack: "mine.txt", level: 1, board: null, generated: null,
 *   outcome: "won", moves: 80, optimum: 74, seconds: 31, assisted: false,
 * });
 * await Deno.remove(folder, { recursive: true });
 * ```
 */
export async function recordGame(
  path: string,
  record: GameRecord,
  options: LockOptions = {},
): Promise<void> {
  const game = checkedRecord(record);
  // Naming the null device is how a player asks for no record.
  if (isNullDevice(path)) return;
  // Checked before the lock as well, so that a refusal leaves no lock file.
  requireRoomFor(game.game, path, targetLayout(path));
  await withLock(path, () =>
    appendToFile(path, ({ size, read }) => {
      const head = read(0, HEAD_BYTES);
      const layout = statsLayout(head, path);
      const isWindows1252 = layout.encoding === "utf-8" &&
        !isUtf8(head.subarray(0, head.lastIndexOf(LF) + 1));
      requireRoomFor(game.game, path, layout);
      const line = layout.format === "history"
        ? isWindows1252 ? inAscii(historyLine(game)) : historyLine(game)
        : `${classicLevel(game)}${layout.separator}${game.moves}`;
      const { cut, lead } = jointOf(read(Math.max(0, size - TAIL_BYTES), TAIL_BYTES), size, layout);
      return { cut, bytes: concat([lead, encodeText(line + layout.lineEnd, layout.encoding)]) };
    }), options);
}
