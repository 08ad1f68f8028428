import { Option } from "./parser.ts";
import { freshSeed } from "../system/entropy.ts";
import { printNote } from "../terminal/notes.ts";
import { parseCount } from "./flags.ts";

export const seedOption = (): Option<"--seed <text>"> =>
  new Option("--seed <text>", "makes the output repeatable (default: a new one, printed)");

export const countOption = (): Option<"--count <n>", undefined, undefined, number> =>
  new Option("--count <n>", "how many to make (default: 1)").argParser(parseCount);

export const indexOption = (): Option<"--index <k>", undefined, undefined, number> =>
  new Option("--index <k>", "make only the k-th of this seed's series").argParser(parseCount);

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
