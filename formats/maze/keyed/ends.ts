import type { Position } from "../../geometry.ts";
import { type Fields, isCount, isObject } from "../../json_values.ts";
import { MAX_ENDS } from "../../limits.ts";
import { listed } from "../../wording.ts";
import type { StatedEnds } from "../stated_ends.ts";
import { endNamed } from "../symbols/end_words.ts";
import { countsRows, withGroups } from "./settings.ts";

/** Two numbers, which are X,Y if their keys say which is which. */
export interface Point {
  readonly at: Position;
  readonly isLabelled: boolean;
}

/** The keys for across and for down, which come in pairs. */
const AXES = [
  "x y",
  "col row",
  "column row",
  "c r",
  "j i",
  "x z",
  "posx posy",
  "columna fila",
  "col fila",
  "coluna linha",
  "colonne ligne",
].map((pair) => pair.split(" "));
export const AXIS_KEYS: ReadonlySet<string> = new Set(AXES.flat());
export const POSITION_KEY = /^(pos(ition)?|coord(inate)?s?|loc(ation)?|cell|point)$/i;
const PAIR = /^[([]?(\d+)[,;_ -] *(\d+)[)\]]?$/;
const AXIS_ENDING = /^(.*?)_?(x|y|row|col|column|fila|columna)$/i;

/** The position that a value is or has, as in `[1, 2]` or `{"row": 2, "col": 1}`. */
export function pointIn(value: unknown, isInner = false): Point | null {
  const { x, y } = isObject(value) ? value : {} as Fields;
  if (isCount(x) && isCount(y)) return { at: [x, y], isLabelled: true };
  let numbers = typeof value === "string" ? PAIR.exec(value)?.slice(1) : value;
  if (isObject(value)) {
    const keys = Object.keys(value);
    const names = keys.map((key) => key.toLowerCase());
    const axes = AXES.find(([across, down]) => names.includes(across) && names.includes(down));
    if (!axes) {
      const key = isInner ? undefined : keys.find((key) => POSITION_KEY.test(key));
      return key ? pointIn(value[key], true) : null;
    }
    numbers = axes.map((axis) => value[keys[names.indexOf(axis)]]);
  }
  if (!Array.isArray(numbers) || numbers.length !== 2) return null;
  const [a, b] = numbers.map((n) => typeof n === "string" && n !== "" ? Number(n) : n);
  return isCount(a) && isCount(b) ? { at: [a, b], isLabelled: isObject(value) } : null;
}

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

/** How the tiles of a grid give their own positions, which is how its ends do. */
export interface Counting {
  readonly base: number;
  readonly isLabelled: boolean;
  /** Whether a bare pair has the row first. */
  readonly isRowFirst: boolean;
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
