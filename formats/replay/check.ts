import { usageError } from "../error.ts";
import { indexAt, isInside, isPosition } from "../geometry.ts";
import { type Fields, isCount, isFlatObject, isObject, isText } from "../json_values.ts";
import { isFloorAt, requirePlayable } from "../maze/well_formed.ts";
import { requireMinefield } from "../minefield/minefield.ts";
import { grouped, quoted } from "../wording.ts";
import {
  findBadAction,
  isMinefield,
  MAX_ACTIONS,
  type Replay,
  REPLAY_OUTCOMES,
  type ReplayDetails,
} from "./replay.ts";

type Test = (value: unknown) => boolean;

const isBoolean: Test = (value) => typeof value === "boolean";

/** In the order in which they are written. */
const DETAIL_TESTS: Readonly<Record<keyof ReplayDetails, Test>> = {
  id: isText,
  time: isText,
  player: isText,
  agent: isText,
  run: isCount,
  pack: isText,
  level: isCount,
  name: isText,
  generated: (value) => isFlatObject(value) && isText(value.seed),
  seconds: (value) => Number.isFinite(value) && (value as number) >= 0,
  assisted: isBoolean,
  fog: isBoolean,
  mouse: isBoolean,
  reason: isText,
  resumed: isObject,
};

/** The details that an object has, without its other keys. A null counts as absent. */
export function detailsOf(from: object): ReplayDetails {
  const entries = Object.keys(DETAIL_TESTS).map((key) => [key, (from as Fields)[key] ?? null]);
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}

function canResume({ board, resumed, mouse }: ReplayedWalk): boolean {
  if (!resumed) return true;
  const { position, moves, visited = [], flags = [] } = resumed;
  if (mouse || !isCount(moves)) return false;
  if (!isMinefield(board)) return isFloorAt(board, position);
  const isCell = (cell: unknown): boolean => isCount(cell) && cell < board.mines.length;
  return isPosition(position) && isInside(board, position) &&
    Array.isArray(flags) && flags.every(isCell) &&
    Array.isArray(visited) && visited.every((cell) => isCell(cell) && !board.mines[cell]) &&
    visited.includes(indexAt(board, position));
}

/** A replay without its result. */
export type ReplayedWalk = Omit<Replay, "outcome" | "moves" | "position">;

function requireRight(key: string, isRight: boolean): void {
  if (!isRight) throw usageError(`a replay's "${key}" is missing or wrong`);
}

/** Throws unless the rules can play a walk, which a script may have made up. */
export function requireWalk(walk: ReplayedWalk): void {
  requireRight("board", isObject(walk?.board));
  const { board, actions } = walk;
  if (isMinefield(board)) requireMinefield(board);
  else requirePlayable(board, "replayed");
  for (const [key, value] of Object.entries(detailsOf(walk))) {
    requireRight(key, DETAIL_TESTS[key as keyof ReplayDetails](value));
  }
  requireRight("mouse", !(walk.mouse && isMinefield(board)));
  requireRight("resumed", canResume(walk));
  requireRight("actions", isText(actions));
  if (actions.length > MAX_ACTIONS) {
    throw usageError(`a replay holds at most ${grouped(MAX_ACTIONS)} actions`);
  }
  const at = findBadAction(walk);
  if (at < 0) return;
  throw usageError(`action ${grouped(at + 1)}, ${quoted(actions[at])}, is not one of this game's`);
}

/** The same for a whole replay. Whether its result is true is for the rules to say. */
export function requireReplay(replay: Replay): void {
  requireWalk(replay);
  requireRight("outcome", REPLAY_OUTCOMES.includes(replay.outcome));
  requireRight("moves", isCount(replay.moves));
  requireRight("position", isPosition(replay.position));
}
