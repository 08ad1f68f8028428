import { systemError, TaulerError, usageError } from "../../formats/error.ts";
import type { GameKind } from "../../formats/stats/game_record.ts";
import { checkStatsTarget, recordGame } from "../files/stats/record_game.ts";
import { GAMES } from "../game/games.ts";
import { createDataFolder, dataFile, defaultHistory } from "../system/data_folder.ts";
import { infoIfPresent } from "../system/file_part.ts";
import { readIfPresent } from "../system/input.ts";
import type { LockOptions } from "../system/lock.ts";
import type { Match } from "../game/match.ts";
import type { Recorder } from "./recorder.ts";
import { SaveSlot } from "./save_slot.ts";

export interface StoreOptions {
  readonly save?: string;
  readonly stats?: string;
  /** A piped game writes only to the files that it was given. */
  readonly isPiped: boolean;
  readonly recorder: Recorder;
}

/** Says how to get round a data folder that cannot be written. */
function explainDataFolder(error: unknown): never {
  if (!(error instanceof TaulerError) || error.fault !== "system") throw error;
  throw systemError(error.message, "set TAULER_HOME to a folder that you can write to");
}

/** Whether a file is a whole save. It is read only if it can be read again afterwards. */
export function isSaveFile(kind: GameKind, file: string): boolean {
  try {
    const bytes = infoIfPresent(file)?.isFile && readIfPresent(file);
    return Boolean(bytes && GAMES[kind].readSave(bytes));
  } catch (error) {
    if (!(error instanceof TaulerError)) throw error;
    return false;
  }
}

/** Where one kind of game is saved and recorded. */
export class Store {
  private constructor(
    /** Where `--resume` looks. */
    readonly savePath: string,
    /** Where games are saved; null if nowhere. */
    readonly slot: SaveSlot | null,
    /** Where games are recorded; null if nowhere. */
    readonly statsPath: string | null,
    readonly recorder: Recorder,
    private readonly removesSave: boolean,
  ) {}

  /** Fails now, rather than at the end of a game, if the statistics cannot take one. */
  static async open(kind: GameKind, options: StoreOptions): Promise<Store> {
    const { save, stats, isPiped, recorder } = options;
    if (!isPiped && !(save && stats)) await createDataFolder().catch(explainDataFolder);
    const savePath = save ?? await dataFile(GAMES[kind].saveFile);
    const statsPath = stats ?? (isPiped ? null : await defaultHistory());
    if (stats) await checkStatsTarget(stats, kind);
    else if (statsPath) await checkStatsTarget(statsPath, kind).catch(explainDataFolder);
    const slot = isPiped && !save
      ? null
      : new SaveSlot(savePath, (bytes) =>
        GAMES[kind].readSave(bytes, { file: savePath }).details?.id);
    return new Store(savePath, slot, statsPath, recorder, !save);
  }

  readSave(): Uint8Array {
    const bytes = readIfPresent(this.savePath);
    if (bytes) return bytes;
    throw usageError(`there is no saved game in ${this.savePath}`, "P saves a game as you play");
  }

  /** Records a game that has ended. Only then does it let go of the save, so no crash loses both. */
  async finish(match: Match, options: LockOptions): Promise<void> {
    const { outcome, moves } = match.game;
    const isResumed = match.setup.resumed !== undefined;
    if (!outcome && (isResumed || moves === 0)) return;
    if (this.statsPath) {
      await recordGame(this.statsPath, match.record(new Date().toISOString()), options);
    }
    if (isResumed && this.removesSave) await this.slot?.remove(match);
  }
}
