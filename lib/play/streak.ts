import type { GameKind } from "../../formats/stats/game_record.ts";
import { bestOfFiles } from "../files/stats/read_stats.ts";
import { dayAt, streakOf } from "../game/daily.ts";
import type { Store } from "./store.ts";

export function today(): string {
  return dayAt(Date.now());
}

/** How a player stands with the boards of the day. `moves` is today's best, if it has been won. */
export async function dailyStanding(
  { statsPath }: Store,
  whose: { readonly game: GameKind; readonly player: string },
): Promise<{ readonly streak: number; readonly moves: number | null }> {
  const rows = await bestOfFiles([statsPath!], { ...whose, top: 1, allowMissing: true });
  const day = today();
  const todays = rows.filter((row) => row.day === day).map((row) => row.moves);
  return {
    streak: streakOf(new Set(rows.flatMap((row) => row.day ?? [])), day),
    moves: todays.length > 0 ? Math.min(...todays) : null,
  };
}
