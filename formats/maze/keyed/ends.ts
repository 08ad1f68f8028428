import type { Position } from "../../geometry.ts";
import { type Fields, isCount, isObject } from "../../json_values.ts";
import { MAX_ENDS } from "../../limits.ts";
import { listed } from "../../wording.ts";
import type { StatedEnds } from "../stated_ends.ts";
import { GOAL_WORD, START_WORD } from "../symbols/customs.ts";

/** Two numbers, which are X,Y if their keys say which is which. */
interface Point {
  readonly at: Position;
  readonly isLabelled: boolean;
}

const [ACROSS, DOWN] = [/^(x|c|j|col|column)$/i, /^(y|r|i|row)$/i];
const PAIR = /^\(?(\d+), *(\d+)\)?$/;
const AXIS_ENDING = /^(.*?)_?(x|y|row|col|column)$/i;

/** The position that a value is, as in `[1, 2]` or `{"row": 2, "col": 1}`. */
export function pointIn(value: unknown): Point | null {
  const numbers = typeof value === "string" ? PAIR.exec(value)?.slice(1) : value;
  const keys = isObject(value) ? Object.keys(value) : [];
  const at = (Array.isArray(numbers) ? numbers : [ACROSS, DOWN].map((axis) => {
    const key = keys.find((key) => axis.test(key));
    return key && (value as Fields)[key];
  })).map((number) => typeof number === "string" && number !== "" ? Number(number) : number);
  return at.length === 2 && at.every(isCount)
    ? { at: [at[0], at[1]], isLabelled: keys.length > 0 }
    : null;
}

/** The points under the first key that is a word for an end. `startX` and `startY` make one. */
function pointsUnder(owner: Fields, word: RegExp): { key: string; points: Point[] } | null {
  const axes: Fields = {};
  for (const [key, value] of Object.entries(owner).filter(([key]) => word.test(key))) {
    const [, stem, axis] = AXIS_ENDING.exec(key) ?? [];
    if (axis && isCount(value)) axes[axis] = value;
    const point = pointIn(value) ?? pointIn(axes);
    const points = point ? [point] : Array.isArray(value) ? value.map(pointIn) : [];
    if (points.length > 0 && points.length <= MAX_ENDS && !points.includes(null)) {
      return { key: isCount(value) ? stem : key, points: points as Point[] };
    }
  }
  return null;
}

/** The ends that the keys round a grid give. */
export function endsIn(owners: readonly Fields[]): StatedEnds | undefined {
  const [start, goal] = [START_WORD, GOAL_WORD].map((word) =>
    owners.map((owner) => pointsUnder(owner, word)).find((found) => found)
  );
  const found = [start, goal].flatMap((end) => end ?? []);
  if (found.length === 0) return undefined;
  return {
    start: start?.points[0].at,
    goals: goal?.points.map(({ at }) => at) ?? [],
    source: listed(found.map(({ key }) => JSON.stringify(key))),
    order: found[0].points[0].isLabelled ? "x,y" : undefined,
    isFromZero: true,
  };
}

export function nameIn([owner = {}]: readonly Fields[]): string | undefined {
  return [owner.name, owner.title].find((name): name is string => typeof name === "string");
}
