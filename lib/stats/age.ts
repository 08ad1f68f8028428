import type { GameRecord } from "../../formats/stats/game_record.ts";
import { classicOrdinal } from "./classic_games.ts";
import { ascending } from "./order.ts";

/** What places a game in a history. */
export interface Age extends Pick<GameRecord, "time" | "player" | "id"> {
  readonly ordinal: number | null;
}

export function ageOf({ time, player, id }: GameRecord): Age {
  return { time, player, id, ordinal: classicOrdinal(id) };
}

/** Oldest first. Classic games have no time, and come before the rest, by player and in order. */
export function byAge(a: Age, b: Age): number {
  return ascending(a.time ?? "", b.time ?? "") || ascending(a.player, b.player) ||
    ascending(a.ordinal, b.ordinal) || ascending(a.id, b.id);
}

const USUAL_TIME = /^\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d:[0-5]\d\.\d{3}Z$/;

function pairAt(time: string, at: number): number {
  return 10 * (time.charCodeAt(at) & 0xf) + (time.charCodeAt(at + 1) & 0xf);
}

/** A number that sorts as a game's time does in `byAge`, or NaN for a time in an unusual form. */
export function momentOf(time: string | null): number {
  if (time === null) return -1;
  if (!USUAL_TIME.test(time)) return NaN;
  const day = ((pairAt(time, 0) * 100 + pairAt(time, 2)) * 20 + pairAt(time, 5)) * 40 +
    pairAt(time, 8);
  const second = (pairAt(time, 11) * 60 + pairAt(time, 14)) * 60 + pairAt(time, 17);
  const millisecond = pairAt(time, 20) * 10 + (time.charCodeAt(22) & 0xf);
  return (day * 30 * 3600 + second) * 1000 + millisecond;
}
