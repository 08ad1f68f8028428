// A tile that is an object, such as `{"wall": true}` or `{"x": 1, "y": 2, "type": "start"}`.
import { type Fields, isObject, isText } from "../../json_values.ts";
import { GOAL_WORD, START_WORD } from "../symbols/customs.ts";
import { AXIS_KEYS, POSITION_KEY } from "./points.ts";
import { sideNamed } from "./side_words.ts";

/** Keys that tell tiles apart without saying what they are. */
const BOOKKEEPING = /^([fgh]|id|index)$|visit|seen|dead|discover|explor|dist|cost|weight|parent/i;
const [WALL_FLAG, FLOOR_FLAG] = [/wall|block|obstacle|solid/i, /walk|pass|open|free/i];
const PLAIN_FLAG = /^(is_?)?(wall|blocked|obstacle|walkable|passable)$/i;

function isEnd(word: string): boolean {
  return START_WORD.test(word) || GOAL_WORD.test(word);
}

/** What one key of a tile says that it is; "" if nothing. */
function wordUnder(key: string, value: unknown): string {
  if (typeof value === "object" || AXIS_KEYS.has(key.toLowerCase())) return "";
  if (BOOKKEEPING.test(key) || (POSITION_KEY.test(key) && /\d\D+\d/.test(`${value}`))) return "";
  if (isText(value)) return /^enter$/i.test(value) ? "entrance" : value;
  if (WALL_FLAG.test(key)) return value ? "wall" : "";
  if (FLOOR_FLAG.test(key)) return value ? "" : "wall";
  if (typeof value === "boolean" || isEnd(key)) return value ? key : "";
  return String(value);
}

/** A word for a tile, made of its values and of the keys that are true. */
export function wordFor(tile: Fields): string {
  const words = Object.keys(tile).map((key) => wordUnder(key, tile[key])).filter((word) => word);
  return words.includes("wall") ? "wall" : words.find(isEnd) ?? (words.join("+") || "floor");
}

/** Whether a flag says outright if a tile is wall. */
export function hasWallFlag(tile: unknown): boolean {
  return isObject(tile) && !Object.values(tile).some(isText) &&
    Object.keys(tile).some((key) => PLAIN_FLAG.test(key));
}

function namesSides(value: unknown): boolean {
  return isObject(value) && Object.keys(value).filter(sideNamed).length > 1;
}

/** An object that holds lists, or walls of its own, is more than a tile. */
export function isTile(value: unknown): boolean {
  if (!isObject(value)) return !Array.isArray(value);
  const isNested = (key: string): boolean =>
    (Array.isArray(value[key]) || namesSides(value[key])) && !POSITION_KEY.test(key);
  return !namesSides(value) && !Object.keys(value).some(isNested);
}
