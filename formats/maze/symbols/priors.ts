import { byteOf } from "../../bytes.ts";
import type { Priors } from "../infer/evidence.ts";
import { type Census, LEAST_FLOOR } from "./census.ts";
import { endPairs, endPrior, loneSymbols, possibleEnds } from "./end_priors.ts";
import { piecesOfOuterWall } from "./outer_wall.ts";
import { isOnLattice } from "./shape_points.ts";
import { wallPriors } from "./wall_priors.ts";

const [ZERO, ONE] = [byteOf("0"), byteOf("1")];

/** What is known of a file beside its tiles. */
export interface FileClues {
  /** Whether it is laid out as tauler writes a matrix. */
  readonly isOwnLayout?: boolean;
  /** Whether its name or title is in a language where `S` is the exit. */
  readonly isRomance?: boolean;
  /** The ends that it gives as numbers. */
  readonly ends?: Priors["ends"];
  /** Whether it gives any end as numbers, even where they are of no help yet. */
  readonly statesEnds?: boolean;
}

/** What the legend and custom say of a grid's symbols, for the scorer. */
export function priorsFor(census: Census, clues: FileClues): Priors {
  const { isOwnLayout, isRomance, ends, statesEnds } = clues;
  const { symbols } = census;
  const lone = loneSymbols(census);
  const pairs = endPairs(census, lone, isRomance)
    .filter(([, goal]) => census.counts[goal] === 1 || !piecesOfOuterWall(census).includes(goal));
  const marks = pairs.length > 0 ? lone : possibleEnds(census, lone);
  const hasEnds = statesEnds || pairs.length > 0 || marks.length > 1 ||
    (marks.length + census.doors === 2 && !census.board?.hasTunnel);
  const wallPrior = wallPriors(census, { ends, hasEnds });
  const isOwn = isOwnLayout && isInOwnDigits(census) &&
    !(wallPrior(ONE).wall === -Infinity && mayBeInsideOut(census));
  if (isOwn) {
    // The four digits are also the numbers of their meanings.
    return { of: (id) => ({ given: Number(symbols.textOf(id)) }), ends };
  }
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

/** Whether a grid is in the four digits that tauler writes. */
function isInOwnDigits(census: Census): boolean {
  const { ids, symbols } = census;
  return symbols.given.size === 0 && census.countOf("2") <= 1 &&
    ids.every((id) => /^[0-3]$/.test(symbols.textOf(id)));
}

/** tauler may write any walls at all, so only a plain build can show that 0 is wall in its digits. */
function mayBeInsideOut(census: Census): boolean {
  const { grid, singles } = census;
  const isCornered = singles.length === 0 && grid.classes[0] === ONE && grid.classes.at(-1) === ONE;
  // A single corridor has few tiles, but as many as it takes to cross the grid.
  const isCorridor = (): boolean =>
    census.counts[ONE] >= Math.max(grid.width, grid.height) && census.tipsOf(ONE) !== null;
  return census.shareOf(ONE) > LEAST_FLOOR
    ? isCornered || census.goesAllRound(ZERO) || isOnLattice(grid, ZERO)
    : census.goesAllRound(ZERO) && isCorridor();
}
