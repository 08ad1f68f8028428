import { concat, utf8 } from "../bytes.ts";
import { inFileOrder, isError, type Place, Reporter, WHOLE_FILE } from "../diagnostic.ts";
import { fileError } from "../error.ts";
import type { Position } from "../geometry.ts";
import { isCount } from "../json_values.ts";
import { MAX_LINE_BYTES } from "../limits.ts";
import { MazeSource } from "../maze/codec.ts";
import { read, writeLaberintos } from "../maze/laberintos.ts";
import { findMovesLine } from "../maze/laberintos_layout.ts";
import { hasEnds, type PlayableMaze } from "../maze/maze.ts";
import { isFloorAt, requirePlayable } from "../maze/well_formed.ts";
import { checkLineLengths } from "../text.ts";
import { type ActionLog, packLog, unpackLog } from "./action_log.ts";
import { type GameDetails, parseFields, readDetails, SAVE_VERSION } from "./details.ts";

/** A maze game in progress: `glaberintos.txt`. */
export interface MazeSave {
  /** The maze, with its start where the player stands. */
  readonly maze: PlayableMaze;
  /** The moves so far. */
  readonly moves: number;
  /** Where the game began. The classic game does not keep it. */
  readonly start: Position | null;
  /** What the history needs. The classic game keeps none of it. */
  readonly details: GameDetails | null;
  /** The actions so far. Older saves have none. */
  readonly log?: ActionLog;
}

/**
 * The classic format, then one line of JSON, which the classic game ignores.
 *
 * @example
 * ```ts
 * import { generateMaze } from "@tauler/tauler";
 * import { writeMazeSave } from "@tauler/tauler/formats";
 *
 * const maze = generateMaze({ seed: "lesson 3" });
 * const bytes = writeMazeSave({ maze, moves: 0, start: null, details: null });
 * ```
 */
export function writeMazeSave({ maze, moves, start, details, log }: MazeSave): Uint8Array {
  requirePlayable(maze, "saved");
  const json = details &&
    JSON.stringify({ version: SAVE_VERSION, game: "maze", ...details, start, log: packLog(log) });
  return concat([writeLaberintos(maze), utf8(json ? `${moves}\n${json}\n` : `${moves}\n`)]);
}

/**
 * Reads a save of tauler's or of the classic game's. Throws if it is damaged.
 *
 * @example
 * ```ts
 * import { readMazeSave } from "@tauler/tauler/formats";
 *
 * const { moves } = readMazeSave(new TextEncoder().encode("3 1\nPZ@\n7\n"));
 * ```
 */
export function readMazeSave(
  bytes: Uint8Array,
  { file = "-" }: { readonly file?: string } = {},
): MazeSave {
  const refuse = (place: Place, message: string, mend: string): never => {
    const reporter = new Reporter(file);
    reporter.error("bad-save", () => ({ ...place, message, mend }));
    throw fileError(reporter.diagnostics());
  };
  const source = new MazeSource(file, bytes);
  const { lines } = source;
  const limits = new Reporter(file);
  if (!checkLineLengths(lines, MAX_LINE_BYTES, limits)) throw fileError(limits.diagnostics());
  const movesLine = findMovesLine(lines);
  if (movesLine === null) {
    const message = "this is not a saved maze game: expected one maze, then the moves so far";
    return refuse(WHOLE_FILE, message, "name the right file with --save, or start a new game");
  }
  const levels = read(source);
  const errors = levels.flatMap((level) => level.diagnostics).filter(isError);
  if (errors.length > 0) throw fileError(inFileOrder(errors));
  const [{ maze, locate }] = levels;
  if (!maze || !hasEnds(maze)) {
    return refuse(locate(), "this save lacks its player or its goal", "put back the P or the @");
  }
  const moves = Number(lines.text(movesLine));
  if (!isCount(moves)) refuse(lines.place(movesLine), "this is too many moves", "correct it");

  let jsonLine = movesLine + 1;
  while (jsonLine < lines.count && lines.isBlank(jsonLine)) jsonLine++;
  const json = jsonLine < lines.count ? lines.text(jsonLine).trim() : "";
  if (!json.startsWith("{")) return { maze, moves, start: null, details: null };
  const refuseJson = (problem: string): never =>
    refuse(
      lines.place(jsonLine),
      `this save is damaged: ${problem}`,
      "delete this line to resume it as a classic save",
    );
  const fields = parseFields(json, file, refuseJson);
  const { start } = fields;
  const isStart = isFloorAt(maze, start);
  if (start !== null && !isStart) refuseJson('its "start" is not a floor tile');
  const details = readDetails(fields, refuseJson);
  return { maze, moves, start: isStart ? start : null, details, ...unpackLog(fields.log) };
}
