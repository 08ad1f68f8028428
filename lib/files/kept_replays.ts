// The replays that terminal games leave in the data folder. Their names say all that is needed to
// find and to prune them, so no index can fall out of step.
import { basename, join } from "node:path";
import { sha256 } from "npm:@noble/hashes@2.4.0/sha2.js";
import { utf8 } from "../../formats/bytes.ts";
import { TaulerError } from "../../formats/error.ts";
import { readReplay } from "../../formats/replay/read.ts";
import { gameOf, type Replay } from "../../formats/replay/replay.ts";
import type { GameKind } from "../../formats/stats/game_record.ts";
import { boardHash } from "../game/board_hash.ts";
import { dataFile } from "../system/data_folder.ts";
import { infoIfPresent } from "../system/file_part.ts";
import { filesUnder, makeFolder } from "../system/folders.ts";
import { readIfPresent } from "../system/input.ts";
import { withLock } from "../system/lock.ts";
import { removeFile } from "../system/replace_file.ts";
import { saveReplay } from "./save_replay.ts";

const MOST_LAST_GAMES = 100;
const LAST_GAME = /^\d+-[\da-f]+\.json$/;
/** A replay is not worth keeping a player waiting for. */
const LOCK_SECONDS = 2;

/** Who plays what: games that agree in all of this compete for one place. */
export interface Contest {
  readonly game: GameKind;
  /** The board's hash. */
  readonly board: string;
  readonly fog: boolean;
  readonly player: string;
}

/** Any text as a part of a file's name. */
function tagOf(text: string): string {
  return sha256(utf8(text.normalize("NFC"))).toHex().slice(0, 8);
}

/** Where the replays are kept. The functions below take it as `root`. */
export function keptReplaysFolder(): Promise<string> {
  return dataFile("replays");
}

function replaysIn(folder: string): string[] {
  if (!infoIfPresent(folder)) return [];
  return filesUnder(folder).filter((path) => path.endsWith(".json")).toArray();
}

const numberOf = (path: string): number => parseInt(basename(path));

/** The files of the last hundred games, the latest first. */
export function lastReplays(root: string): string[] {
  return replaysIn(join(root, "last"))
    .filter((path) => LAST_GAME.test(basename(path)))
    .sort((a, b) => numberOf(b) - numberOf(a));
}

/** The files of the best game on each board, the latest first. */
export function bestReplays(root: string): string[] {
  return replaysIn(join(root, "best"))
    .map((path) => ({ path, time: infoIfPresent(path)?.mtime?.getTime() ?? 0 }))
    .sort((a, b) => b.time - a.time)
    .map(({ path }) => path);
}

function bestFile(root: string, { game, board, fog, player }: Contest): string {
  return join(root, "best", `${game}-${board}${fog ? "-fog" : ""}-${tagOf(player)}.json`);
}

/** Null if there is none. Throws if it is damaged. */
export function readKeptReplay(file: string): Replay | null {
  const bytes = readIfPresent(file);
  return bytes && readReplay(bytes, { file });
}

function contestOf({ board, fog = false, player = "" }: Replay): Contest {
  return { game: gameOf(board), board: boardHash(board), fog, player };
}

/** A player's best game on a board; null if there is none that can be read. */
export function bestReplay(root: string, contest: Contest): Replay | null {
  try {
    const replay = readKeptReplay(bestFile(root, contest));
    return replay && boardHash(replay.board) === contest.board ? replay : null;
  } catch (error) {
    if (error instanceof TaulerError) return null;
    throw error;
  }
}

/** As in the best table: fewer moves, then less time. Finishing one save again betters nothing. */
function isBetter(replay: Replay, best: Replay): boolean {
  const quicker = (replay.seconds ?? Infinity) < (best.seconds ?? Infinity);
  return replay.id !== best.id &&
    (replay.moves === best.moves ? quicker : replay.moves < best.moves);
}

async function keepAmongLast(root: string, replay: Replay): Promise<void> {
  const earlier = lastReplays(root);
  const number = earlier.length > 0 ? numberOf(earlier[0]) + 1 : 1;
  const ending = `-${tagOf(replay.id ?? "")}.json`;
  await saveReplay(join(root, "last", String(number).padStart(6, "0") + ending), replay);
  // An earlier sitting of the same game is the beginning of this replay.
  const { same = [], other = [] } = Object.groupBy(
    earlier,
    (path) => path.endsWith(ending) ? "same" : "other",
  );
  for (const path of [...same, ...other.slice(MOST_LAST_GAMES - 1)]) removeFile(path);
}

async function keepIfBest(root: string, replay: Replay): Promise<void> {
  if (replay.outcome !== "won" || replay.assisted) return;
  const contest = contestOf(replay);
  const best = bestReplay(root, contest);
  if (best && !isBetter(replay, best)) return;
  makeFolder(join(root, "best"));
  await saveReplay(bestFile(root, contest), replay);
}

/** Keeps a game among the last hundred, and as the best on its board if it is. */
export async function keepReplay(root: string, replay: Replay): Promise<void> {
  const folder = join(root, "last");
  makeFolder(folder);
  await withLock(folder, async () => {
    await keepAmongLast(root, replay);
    await keepIfBest(root, replay);
  }, { timeoutSeconds: LOCK_SECONDS });
}
