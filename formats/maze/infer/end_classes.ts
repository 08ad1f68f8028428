import { GOAL, START } from "../../lettered/alphabet.ts";
import type { ClassGrid, Priors, Tally } from "./evidence.ts";

/** The classes that mark the ends. */
export interface EndClasses {
  readonly start?: Tally;
  readonly goal?: Tally;
  /** Whether nothing but reading order says which is which. */
  readonly isOrderGuessed?: boolean;
}

const MOST_IN_ENDS = 0.75;

/**
 * Picks the ends among the classes that are not wall: those that were given, else a usual pair,
 * else those that suit an end, else the only classes that have a single tile.
 */
export function endClasses(grid: ClassGrid, open: readonly Tally[], priors: Priors): EndClasses {
  // What is nearly all of the floor is no end, whatever its symbol, where two lone tiles could be.
  const tiles = open.reduce((sum, { count }) => sum + count, 0);
  const hasLonePair = open.filter(({ count }) => count === 1).length >= 2;
  const free = open.filter(({ given, isNeverEnd, count }) =>
    given === undefined && !isNeverEnd && !(hasLonePair && count > MOST_IN_ENDS * tiles)
  );
  const [givenStart, givenGoal] = [START, GOAL].map((end) =>
    open.find(({ given }) => given === end)
  );
  const among = (given: Tally | undefined, id: number): Tally | undefined =>
    (given ? [given] : free).find((tally) => tally.id === id);
  const pairs = (priors.pairs ?? [])
    .map(([start, goal]) => ({ start: among(givenStart, start), goal: among(givenGoal, goal) }))
    .filter(({ start, goal }) => start && goal);
  const pair = pairs.find(({ start }) => start!.count === 1) ?? pairs[0];
  if (pair) return pair;

  const fittest = (end: "start" | "goal", taken?: Tally): Tally | undefined =>
    free.filter((tally) => tally !== taken && (tally[end] ?? 0) > 0)
      .sort((a, b) => Number(b.count === 1) - Number(a.count === 1) || b[end]! - a[end]!)[0];
  const start = givenStart ?? fittest("start", givenGoal);
  const goal = givenGoal ?? fittest("goal", start);
  const lone = free.filter((tally) => tally.count === 1 && tally !== start && tally !== goal);
  if (start || goal) {
    const other = lone.length === 1 ? lone[0] : undefined;
    return { start: start ?? other, goal: goal ?? other };
  }
  if (lone.length !== 2) return {};
  lone.sort((a, b) => grid.classes.indexOf(a.id) - grid.classes.indexOf(b.id));
  return { start: lone[0], goal: lone[1], isOrderGuessed: true };
}
