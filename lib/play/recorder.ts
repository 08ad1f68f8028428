import { TaulerError } from "../../formats/error.ts";
import type { Replay } from "../../formats/replay/replay.ts";
import { keepReplay, keptReplaysFolder } from "../files/kept_replays.ts";
import { saveReplay } from "../files/save_replay.ts";
import { printWarning } from "../terminal/notes.ts";
import { isPiped, type PlayOptions } from "./options.ts";

async function failureOf(work: Promise<void>): Promise<TaulerError | null> {
  try {
    await work;
    return null;
  } catch (error) {
    if (error instanceof TaulerError) return error;
    throw error;
  }
}

/** Writes each game's replay. What goes wrong waits until the games are over, so it costs none. */
export class Recorder {
  #games = 0;
  /** Why `--record` was not obeyed. */
  #notRecorded: TaulerError | null = null;
  #notKept: TaulerError | null = null;

  constructor(private readonly options: PlayOptions) {}

  async add(replay: Replay): Promise<void> {
    const { record } = this.options;
    const isPlayed = replay.moves > 0 && replay.actions !== "";
    // Looking at the next level and leaving must not replace the game before it.
    if (record !== undefined && (isPlayed || this.#games === 0)) {
      const path = record.replaceAll("{n}", String(++this.#games));
      const failure = await failureOf(saveReplay(path, replay));
      this.#notRecorded ??= failure;
    }
    if (isPlayed && !isPiped(this.options)) {
      const failure = await failureOf(keepReplay(await keptReplaysFolder(), replay));
      this.#notKept ??= failure;
    }
  }

  /** Waits for the games, and then tells of any replay that was not written. */
  async reportAfter(games: Promise<void>): Promise<void> {
    try {
      await games;
    } catch (error) {
      if (this.#notRecorded) printWarning(this.#notRecorded.message);
      throw error;
    } finally {
      if (this.#notKept) printWarning(`a replay was not kept: ${this.#notKept.message}`);
    }
    if (this.#notRecorded) throw this.#notRecorded;
  }
}
