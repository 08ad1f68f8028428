import { type Move, MOVES } from "../direction.ts";
import { Interruption } from "../terminal/console.ts";
import { directionOfKey, type Key } from "../terminal/keys.ts";
import type { Notice } from "../game/game.ts";
import type { Match } from "../game/match.ts";
import type { SaveSlot } from "./save_slot.ts";
import type { Store } from "./store.ts";

export type Ending = "won" | "lost" | "quit" | "saved";

/** Whoever presses the keys: a person at a terminal, or a pipe. */
export interface Seat {
  /**
   * Shows any notice, and gives the next key in lower case. Throws an `Interruption` when the program is
   * told to end.
   */
  nextKey(notice: Notice | null): Promise<Key>;
  confirm(question: Notice): Promise<boolean>;
  /** Answers a key that means nothing to the rules. */
  otherKey(key: Key): Promise<void> | void;
  /** Lets a run be seen, before each move but its first. */
  pace?(moves: number): Promise<void>;
  /** Answers `P`: gives how the game ends, or else any reason why it goes on. */
  save(slot: SaveSlot | null): Promise<Ending | Notice | null>;
  /** Says that the game cannot be recorded just yet. */
  waitForLock(): void;
}

export function asksForRun(key: Key): boolean {
  return key === " " || key.startsWith("shift-");
}

async function run(match: Match, seat: Seat, first?: Move): Promise<Notice | null> {
  let notice: Notice | null = null;
  let moves = 0;
  for (const move of match.game.run(first)) {
    if (moves++ > 0) await seat.pace?.(moves);
    notice = match.apply(move);
  }
  return notice;
}

async function takeKeys(
  match: Match,
  seat: Seat,
  store: Store,
  notice: Notice | null,
): Promise<Ending> {
  const { game } = match;
  // Q and R sit beside the movement keys, so they ask once there is something to lose.
  const isSure = (question: Notice): Promise<boolean> | boolean =>
    game.moves === 0 || seat.confirm(question);
  let isFlagging = false;
  while (!game.outcome) {
    const key = await seat.nextKey(isFlagging ? (text) => text.askFlagDirection : notice);
    const move = MOVES[directionOfKey(key)];
    notice = null;
    if (move && isFlagging) notice = match.apply(`flag-${move}`);
    else if (asksForRun(key) && !isFlagging) notice = await run(match, seat, move);
    else if (move) notice = match.apply(move);
    else if (key === "?") notice = match.apply("hint");
    else if (key === "q") {
      if (await isSure((text) => text.askQuit)) return "quit";
    } else if (key === "r") {
      if (await isSure((text) => text.askRestart)) match.apply("restart");
    } else if (key === "p") {
      const answer = await seat.save(store.slot);
      if (typeof answer === "string") return answer;
      notice = answer;
    } else if (key !== "f" || !game.hasFlags) await seat.otherKey(key);
    isFlagging = key === "f" && game.hasFlags && !isFlagging;
  }
  return game.outcome;
}

/** Plays one game of either kind to its end, and saves or records it. `opening` is said first. */
export async function playMatch(
  match: Match,
  seat: Seat,
  store: Store,
  opening: Notice | null = null,
): Promise<Ending> {
  async function close(ending: Ending): Promise<void> {
    try {
      if (ending !== "saved") await store.finish(match, { onWait: () => seat.waitForLock() });
    } finally {
      const stop = ending === "saved" ? ending : "quit";
      await store.recorder.add(match.replay(new Date().toISOString(), stop));
    }
  }
  let ending: Ending;
  try {
    ending = await takeKeys(match, seat, store, opening);
  } catch (error) {
    if (!(error instanceof Interruption)) throw error;
    // Ctrl-C is the player's own choice to leave; a hang-up or SIGTERM is not.
    const isUnwanted = error.signal === "SIGHUP" || error.signal === "SIGTERM";
    let isSaved = false;
    try {
      isSaved = isUnwanted && await store.slot?.save(match) === null;
    } finally {
      await close(isSaved ? "saved" : "quit");
    }
    throw error;
  }
  await close(ending);
  return ending;
}

/** What `--json` prints for a game. */
export function resultOf({ setup, game }: Match, outcome: Ending): object {
  const { moves, position } = game;
  return { level: setup.origin.level, outcome, moves, position };
}
