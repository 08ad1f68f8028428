import { freshSeed } from "../system/entropy.ts";
import { printNote } from "../terminal/notes.ts";

/** The seed that was given, or a new one, which is printed so that the run can be repeated. */
export function chooseSeed(given: string | undefined): string {
  if (given !== undefined) return given;
  const seed = freshSeed();
  printNote(`seed ${seed} (repeat this with --seed ${seed})`);
  return seed;
}

/** The numbers of the items that `--count` and `--index` ask for. */
export function itemRange(
  { count = 1, index }: { readonly count?: number; readonly index?: number },
): { first: number; last: number } {
  return index === undefined ? { first: 1, last: count } : { first: index, last: index };
}
