// What custom and the lie of one grid say of each symbol as a wall.
import type { Prior, Priors } from "../infer/evidence.ts";
import type { Census } from "./census.ts";
import { isBit, ITEM, SURE_FLOOR, SURE_WALL, TRAIL } from "./customs.ts";
import { piecesOfOuterWall, pointsWithinFrame } from "./outer_wall.ts";
import { type Polarity, polarityOf } from "./polarity.ts";

const NEVER: Prior = { wall: -Infinity };
/** So many points that the scorer cannot do without the symbol. */
const SETTLED = 30;
/** Beside a commoner wall: a symbol that is surely one too, or may be. */
const [SECOND_WALL, MAYBE_WALL] = [5, -1];
/** A route that is drawn in these may run along the border. */
const EDGE_TRAIL = /^[+*:.o_-]$/;

/** `hasEnds` says whether anything gives both ends, and `ends` has any that are given as numbers. */
export function wallPriors(
  census: Census,
  { ends, hasEnds }: { ends: Priors["ends"]; hasEnds: boolean },
): (id: number) => Prior {
  const { counts, symbols, parts: { ground } } = census;
  if (symbols.legend.wall) return () => NEVER;
  const pieces = piecesOfOuterWall(census);
  const { wall, rival }: Polarity = pieces.length > 0 ? {} : polarityOf(census, ends);
  const [floor, other] = ground.filter((id) => id !== wall && !pieces.includes(id));
  return (id) => {
    if (id === wall || pieces.includes(id)) return { wall: SETTLED, secondWall: SETTLED };
    if (id === rival) return { wall: -SETTLED, isContender: true };
    if (!ground.includes(id)) return NEVER;
    const isFloor = id === floor && !(counts[other] > 3) && census.pointsOf(id) < SURE_WALL;
    const points = pointsWithinFrame(census, id) ??
      (isFloor ? -Infinity : asSecondWall(census, id, hasEnds));
    return { wall: points, secondWall: points };
  };
}

/** A route sets out from an end, if there is one. Blocks of X that lie elsewhere are something else. */
function mayBeRoute(census: Census, id: number): boolean {
  const marks = census.singles;
  return marks.length < 2 || census.pointsOf(id) <= 0 ||
    marks.some((mark) => census.isBeside(mark, id));
}

function asSecondWall(census: Census, id: number, hasEnds: boolean): number {
  const symbol = census.symbols.textOf(id);
  const points = census.pointsOf(id);
  if (points === SURE_WALL || (/^w$/i.test(symbol) && census.isCommon(id))) return SECOND_WALL;
  if (!EDGE_TRAIL.test(symbol) && points > SURE_FLOOR && census.isEdging(id)) return SECOND_WALL;
  // Things on the floor lie apart. What lies in runs may be water, or another kind of wall.
  const isThing = points < 0 || isBit(symbol) || (census.hasCosts && /^\d$/.test(symbol)) ||
    ITEM.test(symbol) || !census.isDrawn(id, 4) ||
    (TRAIL.test(symbol) && mayBeRoute(census, id));
  // With no ends to keep apart, a few ghosts or a gate are worth a warning and no more.
  const matters = census.isCommon(id) || (symbol !== "E" && hasEnds);
  return !isThing && matters ? MAYBE_WALL : -Infinity;
}
