// The start and the goals that the keys round a grid give.
import { type Fields, isCount } from "../../json_values.ts";
import { MAX_ENDS } from "../../limits.ts";
import { listed } from "../../wording.ts";
import type { StatedEnds } from "../stated_ends.ts";
import { endNamed } from "../symbols/end_words.ts";
import { type Counting, type Point, pointIn } from "./points.ts";
import { countsRows, withGroups } from "./settings.ts";

/** A key for one number of a point, such as `startX`. */
const AXIS_ENDING = /^(.*?)_?(x|y|row|col|column|fila|columna)$/i;

/** The points under the plainest key that is a word for an end. `startX` and `startY` make one. */
function pointsUnder(
  owner: Fields,
  end: "start" | "goal",
): { key: string; points: Point[] } | null {
  const axes: Fields = {};
  const keys = Object.keys(owner).sort((a, b) => a.length - b.length);
  for (const key of keys.filter((key) => endNamed(key, keys) === end)) {
    const value = owner[key];
    const [, stem, axis] = AXIS_ENDING.exec(key) ?? [];
    if (axis && isCount(value)) axes[axis] = value;
    const point = pointIn(value) ?? pointIn(axes);
    const points = point ? [point] : Array.isArray(value) ? value.map((item) => pointIn(item)) : [];
    if (points.length > 0 && points.length <= MAX_ENDS && !points.includes(null)) {
      return { key: isCount(value) ? stem : key, points: points as Point[] };
    }
  }
  return null;
}

/** The ends that the keys round a grid give. */
export function endsIn(owners: readonly Fields[], counting?: Counting): StatedEnds | undefined {
  const [start, goal] = (["start", "goal"] as const).map((end) =>
    withGroups(owners).map((owner) => pointsUnder(owner, end)).find((found) => found)
  );
  const found = [start, goal].flatMap((end) => end ?? []);
  if (found.length === 0) return undefined;
  const { isLabelled } = found[0].points[0];
  const isAlike = counting?.isLabelled === isLabelled;
  const isRowFirst = isAlike ? counting.isRowFirst : countsRows(owners) || undefined;
  return {
    start: start?.points[0].at,
    goals: goal?.points.map(({ at }) => at) ?? [],
    source: listed(found.map(({ key }) => JSON.stringify(key))),
    order: isLabelled || isRowFirst === false ? "x,y" : isRowFirst && "row,column",
    isSure: isAlike,
    base: counting?.base ?? 0,
  };
}
