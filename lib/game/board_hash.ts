import { asMaze, type Replay } from "../../formats/replay/replay.ts";
import { fingerprint } from "../fingerprint.ts";

/** The `board` of a history, for a maze or a minefield. */
export function boardHash(board: Replay["board"]): string {
  const maze = asMaze(board);
  return fingerprint({ ...maze, cells: maze.tiles }, maze);
}
