// A route as a list of positions.
import type { Position } from "../../../formats/geometry.ts";
import type { PlayableMaze } from "../../../formats/maze/maze.ts";
import { quoted } from "../../../formats/wording.ts";
import { bodyOf, unlabelled } from "./moves.ts";
import type { Notation } from "./notations.ts";
import { isGoal, type Readings, type RouteReading, type RouteTrail } from "./trail.ts";

const NUMBER = /-?\d+/g;
const INNERMOST_BRACKETS = /[([{]([^()[\]{}]*)[)\]}]/g;
/** What wraps or follows a number without being one: `np.int64(3)`, `3.0`, the dash of `1-2`. */
const NUMBER_DRESS = /\b(?:np|numpy)\.\w+\((-?\d+)\)|(?<=\d)(?:\.0+\b|-(?=\d))/g;
const AXIS_NAMES = /\b(x|y|r|c|i|j|row|col|column|fila|columna)\b/g;

function numbersIn(text: string): number[] {
  return (text.match(NUMBER) ?? []).map(Number);
}

function notAPosition(text: string): string {
  return `${quoted(text.trim())} is not a position, which is two whole numbers`;
}

/** The numbers of all the pairs in a text, or why they are no pairs. */
function pairsIn(lines: readonly string[]): number[] | string {
  const plain = lines.map((line) => line.replace(NUMBER_DRESS, "$1 "));
  const groups = [...plain.join("\n").matchAll(INNERMOST_BRACKETS)]
    .map(([whole, inside]) => ({ whole, numbers: numbersIn(inside) }));
  const isPair = ({ numbers }: { numbers: number[] }): boolean => numbers.length === 2;
  const first = groups.findIndex(isPair);
  if (first >= 0) {
    const listed = groups.slice(first, groups.findLastIndex(isPair) + 1);
    const odd = listed.find((group) => !isPair(group) && group.numbers.length > 0);
    if (odd) return notAPosition(odd.whole);
    return listed.flatMap(({ numbers }) => numbers);
  }
  const isPairs = (line: string): boolean =>
    /\d\D+\d/.test(line) && !/\p{Letter}|#/u.test(line.replace(AXIS_NAMES, ""));
  const body = bodyOf(plain.map(unlabelled), isPairs);
  // Three columns, such as a step's number and its position, would otherwise pair up wrongly.
  const odd = body.split("\n").find((line) => numbersIn(line).length % 2 === 1);
  return odd === undefined ? numbersIn(body) : notAPosition(odd);
}

export function transposed(pairs: readonly number[]): number[] {
  return pairs.map((_, at) => pairs[at ^ 1]);
}

/** A list may begin with the start, or with the tile after it. */
export function withoutStart([x, y]: Position, pairs: readonly number[]): RouteTrail {
  return pairs[0] === x && pairs[1] === y ? pairs.slice(2) : pairs;
}

function readingOf(maze: PlayableMaze, pairs: readonly number[], notation: Notation): RouteReading {
  const isNearStart = (at: number): boolean =>
    Math.abs(pairs[at] - maze.start[0]) + Math.abs(pairs[at + 1] - maze.start[1]) <= 1;
  const isBackwards = isGoal(maze, [pairs[0], pairs[1]]) && isNearStart(pairs.length - 2) &&
    !isGoal(maze, [pairs.at(-2)!, pairs.at(-1)!]);
  if (!isBackwards) return { notation, trail: withoutStart(maze.start, pairs) };
  const trail = withoutStart(maze.start, transposed(pairs.toReversed()));
  return { notation, trail, remark: "a list from the goal back to the start" };
}

/** The readings of some lines in lower case as positions, with either number first. */
export function readPositions(
  lines: readonly string[],
  maze: PlayableMaze,
  notation: Notation | undefined,
): Readings {
  const orders = (["xy", "row-column"] as const).filter((order) => (notation ?? order) === order);
  if (orders.length === 0) return null;
  const pairs = pairsIn(lines);
  if (typeof pairs === "string") return pairs;
  if (pairs.length === 0) return null;
  return orders.map((order) => readingOf(maze, order === "xy" ? pairs : transposed(pairs), order));
}
