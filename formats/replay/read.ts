import { Reporter, WHOLE_FILE } from "../diagnostic.ts";
import { decodeText } from "../encoding.ts";
import { fileError, TaulerError, usageError } from "../error.ts";
import type { Size } from "../geometry.ts";
import { type Fields, isCount, isObject } from "../json_values.ts";
import { MAX_FIELD_CELLS, MAX_STRING_BYTES, MAX_TILES } from "../limits.ts";
import { isGameKind } from "../stats/game_record.ts";
import { readLines } from "../text.ts";
import { detailsOf, requireReplay } from "./check.ts";
import { unpackActions, unpackCells } from "./packing.ts";
import { type Replay, REPLAY_FORMAT, REPLAY_VERSION } from "./replay.ts";

function boardOf(fields: Fields): object {
  const { game, width, height, start, goals, entry, exit, rows } = fields;
  if (!isGameKind(game)) throw usageError('its "game" is neither "maze" nor "mines"');
  const most = game === "maze" ? MAX_TILES : MAX_FIELD_CELLS;
  if (!isCount(width) || !isCount(height) || width * height < 1 || width * height > most) {
    throw usageError('its "width" and "height" are not those of a board');
  }
  const size: Size = { width, height };
  const cells = unpackCells(size, rows);
  const unit = game === "maze" ? "tiles" : "cells";
  if (!cells) throw usageError(`its "rows" are not ${height} rows of ${width} ${unit}`);
  return game === "maze"
    ? { ...size, tiles: cells, start, goals }
    : { ...size, mines: cells, entry, exit };
}

function replayOf(fields: Fields): Replay {
  const { outcome, moves, position } = fields;
  const [board, actions] = [boardOf(fields), unpackActions(fields.actions)];
  const replay = { ...detailsOf(fields), board, actions, outcome, moves, position } as Replay;
  requireReplay(replay);
  return replay;
}

/**
 * Reads a replay. Throws if it is damaged, or comes from a newer tauler. It takes the claimed result
 * on trust: `checkReplay` plays the actions.
 *
 * @example
 * ```ts
 * import { createReplay, generateMaze } from "@tauler/tauler";
 * import { readReplay, writeReplay } from "@tauler/tauler/formats";
 *
 * const bytes = writeReplay(createReplay(generateMaze({ seed: "lesson 3" }), "ddss"));
 * console.log(readReplay(bytes).moves); // 4
 * ```
 */
export function readReplay(
  bytes: Uint8Array,
  { file = "-" }: { readonly file?: string } = {},
): Replay {
  const refuse = (code: string, message: string, mend: string): never => {
    const reporter = new Reporter(file);
    reporter.error(code, () => ({ ...WHOLE_FILE, message, mend }));
    throw fileError(reporter.diagnostics());
  };
  const damaged = (problem: string): never =>
    refuse("bad-replay", `this replay is damaged: ${problem}`, "record it again");
  const other = (): never =>
    refuse("bad-replay", "this is not a replay", "`tauler play --record FILE` writes one");

  const text = bytes.length <= MAX_STRING_BYTES ? decodeText(readLines(bytes).bytes) : other();
  let fields: unknown;
  try {
    fields = JSON.parse(text);
  } catch {
    return text.includes(REPLAY_FORMAT) ? damaged("its JSON is cut short or malformed") : other();
  }
  if (!isObject(fields) || fields.format !== REPLAY_FORMAT) return other();
  const { version } = fields;
  if (!isCount(version) || version < 1) return damaged("it has no version");
  if (version > REPLAY_VERSION) {
    const message = `this replay is of version ${version}, and tauler reads ${REPLAY_VERSION}`;
    return refuse("newer-version", message, "upgrade tauler");
  }
  try {
    return replayOf(fields);
  } catch (error) {
    // The checks blame a caller, but here the file is at fault.
    if (!(error instanceof TaulerError)) throw error;
    return damaged(error.message.replace("a replay's", "its"));
  }
}
