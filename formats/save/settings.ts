import { utf8 } from "../bytes.ts";
import { isObject } from "../json_values.ts";
import type { GameKind } from "../stats/game_record.ts";
import { readLines } from "../text.ts";
import { decodeText } from "../encoding.ts";

const SETTINGS_VERSION = 1;

/** What `settings.json` remembers. */
export interface Settings {
  /** The name that was last chosen in the menu. */
  readonly player: string | null;
  /** Whether each kind of game was last shown as a map. */
  readonly map: Readonly<Partial<Record<GameKind, boolean>>>;
}

function parse(bytes: Uint8Array | null): Record<string, unknown> {
  try {
    return { ...bytes && JSON.parse(decodeText(readLines(bytes).bytes)) };
  } catch {
    // The file holds only what a player can choose again, which is not worth refusing to play over.
    return {};
  }
}

export function readSettings(bytes: Uint8Array | null): Settings {
  const { player, map } = parse(bytes);
  return {
    player: typeof player === "string" && player.trim() !== "" ? player : null,
    map: isObject(map) ? map : {},
  };
}

/** `settings.json` with some settings changed. Whatever a later release put there stays. */
export function withSettings(bytes: Uint8Array | null, changes: Partial<Settings>): Uint8Array {
  return utf8(`${JSON.stringify({ version: SETTINGS_VERSION, ...parse(bytes), ...changes })}\n`);
}
