import type { Priors } from "../infer/evidence.ts";
import type { Census } from "./census.ts";
import { endPairs, endPrior, loneSymbols, possibleEnds } from "./end_priors.ts";
import { isInOwnDigits, wallPriors } from "./wall_priors.ts";

/** What is known of a file beside its tiles. */
export interface FileClues {
  /** Whether it is laid out as tauler writes a matrix. */
  readonly isOwnLayout?: boolean;
  /** Whether its name or title is in a language where `S` is the exit. */
  readonly isRomance?: boolean;
  /** Whether a header gives its size. */
  readonly hasSize?: boolean;
  /** The ends that it gives as numbers. */
  readonly ends?: Priors["ends"];
  /** Whether it gives any end as numbers, even where they are of no help yet. */
  readonly statesEnds?: boolean;
}

/** What the legend and custom say of a grid's symbols, for the scorer. */
export function priorsFor(census: Census, clues: FileClues): Priors {
  const { isOwnLayout, isRomance, ends, statesEnds } = clues;
  const { symbols } = census;
  if (isOwnLayout && symbols.given.size === 0 && isInOwnDigits(census)) {
    // The four digits are also the numbers of their meanings.
    return { of: (id) => ({ given: Number(symbols.textOf(id)) }), ends };
  }
  const lone = loneSymbols(census);
  const wallPrior = wallPriors(census, statesEnds);
  const pairs = endPairs(census, lone, isRomance);
  const marks = pairs.length > 0 ? lone : possibleEnds(census, lone);
  const isItem = (id: number): boolean => marks.length < lone.length && !marks.includes(id);
  return {
    of: (id) =>
      symbols.given.has(id) ? { given: symbols.given.get(id) } : {
        ...wallPrior(id),
        ...isItem(id) ? { isNeverEnd: true } : endPrior(census, { lone: marks, isRomance }, id),
      },
    pairs,
    ends,
  };
}
