import { BLOCKED, GOAL, START } from "../../lettered/alphabet.ts";
import type { Reading } from "../infer/infer.ts";
import { borderGaps, FLOOR, WALL } from "../maze.ts";
import type { Census } from "./census.ts";
import { LEANS_TO_GOAL, LEANS_TO_START } from "./customs.ts";
import { loneSymbols } from "./end_priors.ts";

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
  const tiles = grid.classes.map((id) => reading.meanings[id] === BLOCKED ? WALL : FLOOR);
  const at = grid.classes.indexOf(mark);
  const gaps = borderGaps({ ...grid, tiles, start: null, goals: [] }) ?? [];
  const doors = gaps.filter((gap) => !gap.includes(at));
  if (doors.length !== 1) return reading;
  const [isStart, isGoal] = [LEANS_TO_START, LEANS_TO_GOAL]
    .map((leans) => leans.test(symbols.textOf(mark)));
  const isOrderGuessed = isStart === isGoal;
  const meaning = (isOrderGuessed ? at < doors[0][0] : isStart) ? START : GOAL;
  return { ...reading, meanings: reading.meanings.with(mark, meaning), isOrderGuessed };
}
