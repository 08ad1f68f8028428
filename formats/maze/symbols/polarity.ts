// Which of a grid's main symbols is the wall. Many grids are a maze either way round, so custom
// decides unless the shape plainly says otherwise.
import { SPACE } from "../../bytes.ts";
import { OPEN } from "../../lettered/alphabet.ts";
import type { Priors } from "../infer/evidence.ts";
import { wallWithinMargin } from "../infer/margin.ts";
import { type Census, LEAST_FLOOR } from "./census.ts";
import { END_MARKS, isBit, SURE_FLOOR, SURE_WALL, TRAIL } from "./customs.ts";
import { shapePoints } from "./shape_points.ts";

/** The share of a symbol's customary points that counts beside those for shape. */
const CUSTOM = 0.5;
/** Extra points for the usual wall, in a grid that has only usual symbols. */
const HEAD_START = 3;
/** People write 0 for wall so often that 1 has less, unless a drawn route joins the ends anyway. */
const HEAD_START_OF_ONE = 2;
const CLEAR_LEAD = 1.5;
/** Wall, floor, and one more for a border or a trail. */
const MOST_MAIN = 3;

export interface Polarity {
  /** It is absent in a bare room. */
  readonly wall?: number;
  /** A symbol that suits the part nearly as well. */
  readonly rival?: number;
}

/** `ends` has any ends that the file gives as numbers. */
export function polarityOf(census: Census, ends: Priors["ends"]): Polarity {
  const main = mainSymbols(census);
  const usual = usualWall(census, main);
  if (usual !== undefined && isPlainWall(census, usual)) return { wall: usual };
  if (census.board?.isMirrored) return { wall: census.board.wall };
  // Where a legend calls one of the two commonest symbols floor, the other is the wall.
  const commonest = census.ids.slice(0, 2);
  const isLeftOver = commonest.some((id) => census.symbols.given.get(id) === OPEN) &&
    commonest.includes(main[0]) && main[0] !== SPACE;
  if (isLeftOver) return { wall: usual ?? main[0] };
  // Usual floors make a bare room, unless there is so much of a second that it must be the wall.
  const isFloor = (id: number): boolean =>
    census.pointsOf(id) < 0 && !(main.length > 1 && census.mayBeWall(id));
  if (usual === undefined && main.every(isFloor) && !(census.shareOf(main[1]) > LEAST_FLOOR)) {
    return {};
  }
  const isCustomary = isInUsualSymbols(census, usual);
  const isBits = main.length > 1 && main.every((id) => isBit(census.symbols.textOf(id)));
  const headStart = isBits && census.parts.route === undefined ? HEAD_START_OF_ONE : HEAD_START;
  const scoreOf = (id?: number): number =>
    shapePoints(census, id ?? -1, ends) + (id === undefined ? 0 : CUSTOM * census.pointsOf(id)) +
    (isCustomary && id === usual ? headStart : 0);
  const [best, next] = (main.length > 1 ? main : [...main, undefined])
    .map((id) => ({ id, score: scoreOf(id) })).sort((a, b) => b.score - a.score);
  const isClose = !isCustomary && best.score - next.score < CLEAR_LEAD;
  return { wall: best.id, rival: isClose ? next.id : undefined };
}

/** The symbols that could be the wall. Beside two that could, a scarce one lies on the floor. */
function mainSymbols(census: Census): number[] {
  const { counts, parts: { ground } } = census;
  const [first, second] = ground;
  const hasTwo = census.isCommon(second) && (census.mayBeWall(first) || census.mayBeWall(second));
  return ground.filter((id, at) =>
    (at < 2 || census.pointsOf(id) > 0 || (at < MOST_MAIN && census.isDrawn(id))) &&
    !(hasTwo && 3 * counts[id] < counts[second] && census.pointsOf(id) < SURE_WALL)
  );
}

/** Whether custom has a meaning for every symbol, once one is taken for the wall. */
export function isInUsualSymbols(census: Census, wall?: number): boolean {
  return census.ids.every((id) => {
    const symbol = census.symbols.textOf(id);
    return id === wall || census.pointsOf(id) < 0 || TRAIL.test(symbol) ||
      (END_MARKS.has(symbol) && !census.isDrawn(id));
  });
}

/** The symbol that custom alone would take for the wall. On another floor, that may be O or 0. */
function usualWall(census: Census, main: readonly number[]): number | undefined {
  const floors = main.filter((id) => census.pointsOf(id) < 0);
  const ring = floors.length > 1 ? /^[0O]$/ : /^O$/;
  return main.find((id) => census.pointsOf(id) === SURE_WALL && census.counts[id] > 1) ??
    main.find((id) => census.pointsOf(id) > 0) ??
    floors.find((id) => floors.length === main.length && ring.test(census.symbols.textOf(id)));
}

/** Whether a usual wall is beyond doubt at a glance, as it is in most files. */
function isPlainWall(census: Census, id: number): boolean {
  const [{ share }, points] = [census.inBorder(id), census.pointsOf(id)];
  const { ground } = census.parts;
  if (census.hasCosts) return true;
  // Spaces also fill out short rows, so no shape of theirs makes them the wall.
  if (ground[0] === SPACE && ground.length === 2 && isInUsualSymbols(census, id)) return true;
  const floor = ground.slice(0, 2).find((id) => census.pointsOf(id) <= SURE_FLOOR);
  // tauler itself may write any walls at all in these, so only a wall of dots all round is plainer.
  if (points === SURE_WALL && floor !== undefined && ground.length === 2) {
    return !census.goesAllRound(floor) || wallWithinMargin(census.grid) === id;
  }
  if (share === 0) return points === SURE_WALL && wallWithinMargin(census.grid) === id;
  return points > 0 && floor !== undefined
    ? share >= 0.5
    : census.goesAllRound(id) && census.shareOf(id) < 0.7;
}
