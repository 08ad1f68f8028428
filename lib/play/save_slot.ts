import { TaulerError } from "../../formats/error.ts";
import { readIfPresent } from "../system/input.ts";
import { withLock } from "../system/lock.ts";
import { removeFile, replaceFile } from "../system/replace_file.ts";
import type { Match } from "../game/match.ts";

/** What is in the way of a save. */
export interface Occupant {
  readonly bytes: Uint8Array;
  readonly isDamaged: boolean;
}

export interface SaveOptions {
  /** An occupant that the player has agreed to replace. */
  readonly replacing?: Occupant;
  /** Keeps any occupant as `.bak`, in place of asking. */
  readonly backUp?: boolean;
}

function sameBytes(a: Uint8Array, b: Uint8Array | undefined): boolean {
  return a.length === b?.length && a.every((byte, at) => byte === b[at]);
}

/** One save file. It is looked at and changed under a lock, as a second game may be doing the same. */
export class SaveSlot {
  readonly #idIn: (bytes: Uint8Array) => string | undefined;

  /** `idIn` gives the id of the game in a save, and throws if the save is damaged. */
  constructor(readonly path: string, idIn: (bytes: Uint8Array) => string | undefined) {
    this.#idIn = idIn;
  }

  /** Saves a game, unless something is in the way: then it gives that, and changes nothing. */
  save(match: Match, { replacing, backUp }: SaveOptions = {}): Promise<Occupant | null> {
    return withLock(this.path, async () => {
      const occupant = this.#otherThan(match, readIfPresent(this.path));
      if (occupant && backUp) {
        await replaceFile(`${this.path}.bak`, (output) => output.write(occupant.bytes));
      } else if (occupant && !sameBytes(occupant.bytes, replacing?.bytes)) return occupant;
      await replaceFile(this.path, (out) => out.write(match.encodeSave()));
      return null;
    });
  }

  /** Removes the save, if it is still this game's. */
  remove(match: Match): Promise<void> {
    return withLock(this.path, () => {
      const bytes = readIfPresent(this.path);
      if (!bytes || this.#otherThan(match, bytes)) return;
      removeFile(this.path);
    });
  }

  #otherThan(match: Match, bytes: Uint8Array | null): Occupant | null {
    // A save of the classic game's has no id, so it is known by its bytes.
    if (!bytes?.length || sameBytes(bytes, match.setup.resumed?.bytes)) return null;
    try {
      return this.#idIn(bytes) === match.id ? null : { bytes, isDamaged: false };
    } catch (error) {
      if (!(error instanceof TaulerError)) throw error;
      return { bytes, isDamaged: true };
    }
  }
}
