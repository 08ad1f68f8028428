// JSON that keeps the walls apart from the cells: in two tables, or in one list.
import { type Fields, isObject } from "../../json_values.ts";
import type { Document } from "../keyed/document.ts";
import { endsIn } from "../keyed/ends.ts";
import { columnsOf } from "../keyed/rows_and_columns.ts";
import { isSettings, nameIn } from "../keyed/settings.ts";
import { isFlag } from "./cell_masks.ts";
import type { CellSource } from "./cell_source.ts";
import { inEdgeList, type KeyedWalls } from "./edge_lists.ts";
import { betweenWalls, type Flags, likeliest } from "./wall_lists.ts";

const UPRIGHT_KEY = /^v$|^v_?(wall|edge)|walls?_?v$|^ver|vert|east|right|west|left/i;
const LEVEL_KEY = /^h$|^h_?(wall|edge)|walls?_?h$|^hor|hori|south|bottom|down|north|top/i;

function keyOfFlags(owner: Fields, pattern: RegExp): string | undefined {
  return Object.keys(owner).find((key) => {
    const rows = owner[key];
    return pattern.test(key) && Array.isArray(rows) && rows[0]?.length > 0 &&
      rows.every((row) => Array.isArray(row) && row.length === rows[0].length && row.every(isFlag));
  });
}

/** The walls that an object keeps in two tables or in one list, and the key that they are under. */
function wallsIn(owner: Fields): KeyedWalls | null {
  const [key, other] = [UPRIGHT_KEY, LEVEL_KEY].map((pattern) => keyOfFlags(owner, pattern));
  if (!key || !other) return inEdgeList(owner);
  const [upright, level] = [owner[key], owner[other]] as Flags[];
  const walls = likeliest([
    betweenWalls(upright, level),
    // Either table may list columns.
    betweenWalls(columnsOf(upright), columnsOf(level)),
    betweenWalls(columnsOf(upright), level),
  ]);
  return walls && { key, walls };
}

/** The mazes whose walls are listed at the top of a document, or one key down. */
export function inWallKeys({ value: top, place }: Document): CellSource[] {
  if (!isObject(top)) return [];
  return [[], ...Object.keys(top).map((key) => [key])].flatMap((path) => {
    const owner = path.length > 0 ? top[path[0]] : top;
    const found = isObject(owner) && wallsIn(owner);
    if (!found) return [];
    const owners = [owner, top].filter(isSettings);
    return {
      ...found.walls,
      name: nameIn(owners),
      ends: endsIn(owners, found.counting),
      place: () => place([...path, found.key]),
    };
  });
}
