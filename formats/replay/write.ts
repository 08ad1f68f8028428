import { utf8 } from "../bytes.ts";
import { jsonLine } from "../json_values.ts";
import { detailsOf, requireReplay } from "./check.ts";
import { packActions, packCells } from "./packing.ts";
import { gameOf, isMinefield, type Replay, REPLAY_FORMAT, REPLAY_VERSION } from "./replay.ts";

function boardFields(board: Replay["board"]): object {
  const { width, height } = board;
  return isMinefield(board)
    ? { width, height, entry: board.entry, exit: board.exit, rows: packCells(board, board.mines) }
    : {
      width,
      height,
      start: board.start,
      goals: board.goals,
      rows: packCells(board, board.tiles),
    };
}

/**
 * A replay as one line of JSON.
 *
 * @example
 * ```ts
 * import { createReplay, generateMaze } from "@tauler/tauler";
 * import { writeReplay } from "@tauler/tauler/formats";
 *
 * const bytes = writeReplay(createReplay(generateMaze({ seed: "lesson 3" }), "ddss"));
 * ```
 */
export function writeReplay(replay: Replay): Uint8Array {
  requireReplay(replay);
  const { board, actions, outcome, moves, position } = replay;
  return utf8(jsonLine({
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    game: gameOf(board),
    outcome,
    moves,
    position,
    ...detailsOf(replay),
    ...boardFields(board),
    actions: packActions(actions),
  }));
}
