// How likely each symbol of a grid is to be wall, by custom and by where it lies.
import type { Prior, Priors } from "../infer/evidence.ts";
import type { Census } from "./census.ts";
import { isBit, ITEM, SURE_FLOOR, SURE_WALL, TRAIL } from "./customs.ts";
import { piecesOfOuterWall, pointsWithinFrame } from "./outer_wall.ts";
import { type Polarity, polarityOf } from "./polarity.ts";
import { STROKES } from "./symbols.ts";

const NEVER: Prior = { wall: -Infinity };
/** So many points that the scorer cannot do without the symbol. */
const SETTLED = 30;
/** Beside a commoner wall: a symbol that is surely one too, may be, or must close the border. */
const [SECOND_WALL, MAYBE_WALL, HARDLY_WALL] = [5, -1, -4];
/** A route that is drawn in these may run along the border, but not round so much of it. */
const MOST_IN_BORDER = 0.7;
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
    if (!ground.includes(id) || census.isCost(id)) return NEVER;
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
  // In the cells of a line drawing, # is as often a route.
  if (points === SURE_WALL && census.counts[STROKES] > 0 && id !== STROKES) return SECOND_WALL / 2;
  if (points === SURE_WALL || (/^w$/i.test(symbol) && census.isCommon(id))) {
    return SECOND_WALL;
  }
  const mayBeTrail = EDGE_TRAIL.test(symbol) && census.inBorder(id).share < MOST_IN_BORDER;
  if (!mayBeTrail && points > SURE_FLOOR && census.isEdging(id)) return SECOND_WALL;
  // Things on the floor lie apart. What lies in runs may be water, or another kind of wall.
  const isThing = points < 0 || isBit(symbol) ||
    ITEM.test(symbol) || !census.isDrawn(id, 4) ||
    (TRAIL.test(symbol) && mayBeRoute(census, id));
  // With no ends to keep apart, a few ghosts or a gate are worth a warning and no more.
  const matters = census.isCommon(id) ? hasEnds || !census.board : hasEnds && symbol !== "E";
  return isThing ? -Infinity : matters ? MAYBE_WALL : HARDLY_WALL;
}
