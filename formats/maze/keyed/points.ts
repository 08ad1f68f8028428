// The many ways in which programs write a position.
import type { Position } from "../../geometry.ts";
import { type Fields, isCount, isObject } from "../../json_values.ts";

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
/** Two numbers in a text, such as `(2, 3)` or `2_3`. */
const PAIR = /^[([]?(\d+)[,;_ -] *(\d+)[)\]]?$/;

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

/** How the tiles of a grid give their own positions, which is how its ends do. */
export interface Counting {
  readonly base: number;
  readonly isLabelled: boolean;
  /** Whether a bare pair has the row first. */
  readonly isRowFirst: boolean;
}
