// Everyone must get the same board on a date, whichever release they have, so these options and the
// use of the date as the seed never change.
import { DAILY } from "../../formats/stats/game_record.ts";
import type { GameSetup } from "./game.ts";
import { generatedMazeSetup } from "./maze_setups.ts";
import { randomFieldSetup } from "./mines_setups.ts";

const MAZE = { size: { width: 39, height: 21 }, algorithm: "growing-tree", braid: 0.1 } as const;
const FIELD = { size: { width: 20, height: 14 }, mines: 52, guarantee: "no-guess" } as const;

const DAY_MS = 86_400_000;

/** The UTC date of a time in milliseconds, as `2026-03-02`. */
export function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, "YYYY-MM-DD".length);
}

function asDaily({ game, origin }: GameSetup): GameSetup {
  return { game, origin: { ...origin, pack: DAILY } };
}

export function dailyMazeSetup(day: string): GameSetup {
  return asDaily(generatedMazeSetup(MAZE, day));
}

export function dailyFieldSetup(day: string): GameSetup {
  return asDaily(randomFieldSetup({ ...FIELD, seed: day }));
}

/** How many days in a row have been won. A streak lasts while today's board can still be won. */
export function streakOf(wonDays: ReadonlySet<string>, today: string): number {
  const last = Date.parse(today) - (wonDays.has(today) ? 0 : DAY_MS);
  let streak = 0;
  while (wonDays.has(dayAt(last - streak * DAY_MS))) streak++;
  return streak;
}
