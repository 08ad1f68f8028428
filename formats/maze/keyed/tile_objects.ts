// A tile that is an object, such as `{"wall": true}` or `{"x": 1, "y": 2, "type": "start"}`.
import { type Fields, isObject, isText } from "../../json_values.ts";
import { GOAL_WORD, isUsualFloor, START_WORD } from "../symbols/customs.ts";
import { AXIS_KEYS, POSITION_KEY } from "./points.ts";
import { remembered } from "./remembered.ts";
import { sideNamed } from "./side_words.ts";

/** Keys that tell tiles apart without saying what they are. */
const BOOKKEEPING = /^([fgh]|id|index)$|visit|seen|dead|discover|explor|dist|cost|weight|parent/i;
/** Beside a flag for wall, these say only how a tile looks or what it is called. */
const DECORATION = /colou?r|texture|sprite|name|key|uuid/i;
const PLAIN_FLAG = /^(is_?)?(wall|blocked|obstacle|walkable|passable)$/i;
/** The flags that tell wall from floor, the surest first. A search has "open" tiles and a "path" too. */
const FLAGS = [
  { pattern: /wall|block|obstacle|solid/i, setIsWall: true, isSure: true },
  { pattern: /walk|pass/i, setIsWall: false, isSure: true },
  { pattern: /open|free|empty|floor|path/i, setIsWall: false, isSure: false },
];

interface KeyRole {
  readonly isIgnored: boolean;
  readonly flag?: typeof FLAGS[number];
}

/** Every tile has the same few keys. */
const roleOf = remembered((key): KeyRole => ({
  isIgnored: BOOKKEEPING.test(key) || AXIS_KEYS.has(key.toLowerCase()),
  flag: /type|kind/i.test(key) ? undefined : FLAGS.find(({ pattern }) => pattern.test(key)),
}));

const isEnd = remembered((word) => START_WORD.test(word) || GOAL_WORD.test(word));

function isWalkable(word: string): boolean {
  return isEnd(word) || (/^[a-z]/i.test(word) && isUsualFloor(word));
}

/** What one key that is no flag for wall says that a tile is; "" if nothing. */
function wordUnder(key: string, value: unknown): string {
  if (isText(value)) {
    if (POSITION_KEY.test(key) && /\d\D+\d/.test(value)) return "";
    return /^enter$/i.test(value) ? "entrance" : value;
  }
  if (typeof value === "boolean" || isEnd(key)) return value ? key : "";
  return String(value);
}

/** A word for a tile, made of its values and of the keys that are true. */
export function wordFor(tile: Fields): string {
  const keys = Object.keys(tile)
    .filter((key) => typeof tile[key] !== "object" && !roleOf(key).isIgnored);
  const flagOf = (key: string): KeyRole["flag"] => isText(tile[key]) ? undefined : roleOf(key).flag;
  const surest = FLAGS.find((flag) => keys.some((key) => flagOf(key) === flag));
  const isSet = keys.some((key) => flagOf(key) === surest && tile[key]);
  const isWall = surest?.setIsWall === isSet;
  const words = keys.filter((key) => !flagOf(key) && !(surest && DECORATION.test(key)))
    .map((key) => wordUnder(key, tile[key])).filter((word) => word !== "");
  if (words.includes("wall") || (isWall && (surest.isSure || !words.some(isWalkable)))) {
    return "wall";
  }
  return words.find(isEnd) ?? (words.join("+") || "floor");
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
