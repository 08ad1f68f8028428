// A strange lone symbol may be an end or a thing on the floor. The doors say which.
import { BLOCKED, GOAL, OPEN, START } from "../../lettered/alphabet.ts";
import type { Priors, Reading } from "../infer/infer.ts";
import { borderGaps, FLOOR, WALL } from "../maze.ts";
import type { Census } from "./census.ts";
import { LEANS_TO_GOAL, LEANS_TO_START } from "./customs.ts";
import { loneSymbols } from "./end_priors.ts";

/** The gaps in the border that hold none of some lone marks, and lie beside none of them. */
function doorsApartFrom(
  marks: readonly number[],
  { meanings }: Reading,
  census: Census,
): number[][] {
  const { grid } = census;
  const tiles = grid.classes.map((id) => meanings[id] === BLOCKED ? WALL : FLOOR);
  const near = marks.map((id) => grid.classes.indexOf(id))
    .flatMap((at) => [at, ...census.neighboursOf(at)]);
  return (borderGaps({ ...grid, tiles, start: null, goals: [] }) ?? [])
    .filter((gap) => !gap.some((at) => near.includes(at)));
}

/**
 * Makes an end of a lone symbol, however strange, in a maze with nothing else on its floor and just
 * one other door. With more doors the doors are the ends, and with none it could be anything.
 */
export function withLoneEnd(reading: Reading, census: Census): Reading {
  const { ids, grid, symbols } = census;
  const [, mark, other] = ids.filter((id) =>
    reading.meanings[id] !== BLOCKED && !symbols.given.has(id)
  );
  const hasEnd = ids.some((id) => reading.meanings[id] > BLOCKED);
  if (hasEnd || other !== undefined || !loneSymbols(census).includes(mark)) return reading;
  const doors = doorsApartFrom([mark], reading, census);
  if (doors.length !== 1) return reading;
  const [isStart, isGoal] = [LEANS_TO_START, LEANS_TO_GOAL]
    .map((leans) => leans.test(symbols.textOf(mark)));
  const isOrderGuessed = isStart === isGoal;
  const isFirst = grid.classes.indexOf(mark) < doors[0][0];
  const meaning = (isOrderGuessed ? isFirst : isStart) ? START : GOAL;
  return { ...reading, meanings: reading.meanings.with(mark, meaning), isOrderGuessed };
}

/** Beside one usual end, a strange symbol inside the walls is no likelier than a door for the other. */
export function withoutDoubtfulEnd(reading: Reading, census: Census, priors: Priors): Reading {
  const ends = census.singles.filter((id) => reading.meanings[id] > BLOCKED);
  const [strange, other] = ends.filter((id) => {
    const { given, start, goal } = priors.of(id);
    return given === undefined && !start && !goal && !/\d/.test(census.symbols.textOf(id)) &&
      !priors.pairs?.some((pair) => pair.includes(id));
  });
  const isDoubtful = ends.length === 2 && strange !== undefined && other === undefined &&
    census.inBorder(strange).tiles === 0 && doorsApartFrom(ends, reading, census).length === 1;
  return isDoubtful ? { ...reading, meanings: reading.meanings.with(strange, OPEN) } : reading;
}
