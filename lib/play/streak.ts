import { dayAt, streakOf } from "../game/daily.ts";
import type { BestRow } from "../stats/best.ts";

export function today(): string {
  return dayAt(Date.now());
}

/** The streak that one player's best scores in one game make. */
export function streakIn(rows: readonly BestRow[]): number {
  return streakOf(new Set(rows.flatMap((row) => row.day ?? [])), today());
}
