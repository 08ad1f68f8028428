// A strange lone symbol may be an end or a thing on the floor. The doors say which.
import { positionAt } from "../../geometry.ts";
import { BLOCKED, GOAL, OPEN, START } from "../../lettered/alphabet.ts";
import type { Priors, Reading } from "../infer/infer.ts";
import { borderGaps, FLOOR, WALL } from "../maze.ts";
import type { Census } from "./census.ts";
import { isUsualFloor, ITEM, LEANS_TO_GOAL, LEANS_TO_START } from "./customs.ts";
import { loneSymbols } from "./end_priors.ts";
import { lieOpposite } from "./span.ts";

/** The gaps in the border that hold none of some tiles, and lie beside none of them. */
function doorsApartFrom(
  marks: readonly number[],
  { meanings }: Reading,
  census: Census,
): number[][] {
  const { grid } = census;
  const tiles = grid.classes.map((id) => meanings[id] === BLOCKED ? WALL : FLOOR);
  const near = marks.flatMap((at) => [at, ...census.neighboursOf(at)]);
  return (borderGaps({ ...grid, tiles, start: null, goals: [] }) ?? [])
    .filter((gap) => !gap.some((at) => near.includes(at)));
}

/**
 * Makes an end of a symbol, however strange, in a maze with nothing else on its floor. With two
 * other doors the doors are the ends. With none, the symbol has to suit an end or finish a route.
 */
export function withLoneEnd(reading: Reading, census: Census, statesEnds?: boolean): Reading {
  const { ids, counts, grid, symbols, parts: { route } } = census;
  const [, mark, other] = ids.filter((id) =>
    reading.meanings[id] !== BLOCKED && !symbols.given.has(id) && id !== route
  );
  const hasEnd = ids.some((id) => reading.meanings[id] > BLOCKED);
  if (hasEnd || other !== undefined || !(counts[mark] <= 2)) return reading;
  const [symbol, tiles] = [symbols.textOf(mark), census.tilesOf(mark)];
  const doors = doorsApartFrom(tiles, reading, census);
  if (statesEnds && doors.length === 0) return reading;
  if (tiles.length === 2) {
    const areEnds = doors.length === 0 && !isUsualFloor(symbol) && !ITEM.test(symbol) &&
      lieOpposite(tiles.map((at) => positionAt(grid, at)), grid);
    return areEnds ? { ...reading, meanings: reading.meanings.with(mark, START) } : reading;
  }
  const [isStart, isGoal] = [LEANS_TO_START, LEANS_TO_GOAL].map((leans) => leans.test(symbol));
  const isPlain = isStart || isGoal || /\d/.test(symbol) || route !== undefined;
  if (!loneSymbols(census).includes(mark) || doors.length > 1 || !(doors[0] || isPlain)) {
    return reading;
  }
  const isFirst = tiles[0] < (doors[0]?.[0] ?? grid.classes.length / 2);
  const meaning = (isStart === isGoal ? isFirst : isStart) ? START : GOAL;
  const isOrderGuessed = isStart === isGoal && (doors.length > 0 || route !== undefined);
  return { ...reading, meanings: reading.meanings.with(mark, meaning), isOrderGuessed };
}

/** Beside one usual end, a strange symbol inside the walls is no likelier than a door for the other. */
export function withoutDoubtfulEnd(reading: Reading, census: Census, priors: Priors): Reading {
  const ends = census.singles.filter((id) => reading.meanings[id] > BLOCKED);
  const [strange, other] = ends.filter((id) => {
    const { given, start, goal } = priors.of(id);
    return given === undefined && !start && !goal &&
      !priors.pairs?.some((pair) => pair.includes(id));
  });
  const isDoubtful = ends.length === 2 && strange !== undefined && other === undefined &&
    census.inBorder(strange).tiles === 0 &&
    doorsApartFrom(ends.flatMap((id) => census.tilesOf(id)), reading, census).length === 1;
  return isDoubtful ? { ...reading, meanings: reading.meanings.with(strange, OPEN) } : reading;
}
