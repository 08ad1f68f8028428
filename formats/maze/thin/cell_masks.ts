// The sides of one cell, however JSON gives them.
import { type Fields, isCount, isObject } from "../../json_values.ts";
import { pointIn } from "../keyed/points.ts";
import { sideNamed, sidesListed } from "../keyed/side_words.ts";
import { LARGEST_MASK, SIDES } from "./cell_source.ts";
import { EAST, NORTH, SOUTH, WEST } from "./lattice.ts";

const SIDES_KEY =
  /wall|side|door|open|passage|link|neighbo|conn|border|edge|dir|exits|pared|mur|vecin|^(value|code|mask)$/i;
/** Above a cell's own four bits are four for the sides that it names. */
export const NAMED = 4;

export function isFlag(value: unknown): boolean {
  return typeof value === "boolean" || value === 0 || value === 1;
}

/** A cell's bits: a number, four flags, sides by name, or any of those under a key. */
export function maskOf(cell: unknown, isInner = false): number | null {
  if (isCount(cell)) return cell <= LARGEST_MASK ? cell & SIDES : null;
  const flags = typeof cell === "string" && /^[01]{4}$/.test(cell) ? [...cell].map(Number) : cell;
  if (Array.isArray(flags) && flags.length === 4 && flags.every(isFlag)) {
    return flags.reduce((mask, flag, side) => mask | Number(flag) << side, 0);
  }
  if (typeof cell === "string" || Array.isArray(cell)) {
    const sides = sidesListed(cell);
    return sides && sides | SIDES << NAMED;
  }
  if (!isObject(cell)) return null;
  let mask = 0;
  for (const key in cell) {
    const value = cell[key];
    const isSide = isFlag(value) || value === null || typeof value === "string";
    const isSet = typeof value === "string" ? /^(wall|closed|true|1)$/i.test(value) : value;
    // Beside `c`, the key `r` is the row.
    const side = isSide && !(key === "r" && "c" in cell) ? sideNamed(key) : 0;
    mask |= side << NAMED | (isSet ? side : 0);
  }
  if (mask >> NAMED & (NORTH | SOUTH) && mask >> NAMED & (EAST | WEST)) return mask;
  if (isInner) return null;
  const inner = Object.keys(cell).filter((key) => SIDES_KEY.test(key))
    .sort((a, b) => Number(isCount(cell[a])) - Number(isCount(cell[b])));
  return inner.map((key) => maskOf(cell[key], true) ?? towards(cell, cell[key]))
    .find((mask) => mask !== null) ?? null;
}

/** The sides on which a cell has the neighbours that it lists. */
function towards(cell: Fields, neighbours: unknown): number | null {
  const own = pointIn(cell);
  if (!own || !Array.isArray(neighbours)) return null;
  const sides = neighbours.map((neighbour) => {
    const [x, y] = pointIn(neighbour)?.at ?? own.at;
    return ["0,-1", "1,0", "0,1", "-1,0"].indexOf(`${x - own.at[0]},${y - own.at[1]}`);
  });
  return sides.includes(-1) ? null : sides.reduce((mask, side) => mask | 1 << side, 0);
}
