// An answer that is a route.
import { isInside } from "../../../formats/geometry.ts";
import type { PlayableMaze } from "../../../formats/maze/maze.ts";
import { count } from "../../../formats/wording.ts";
import { directionOf, positionsAlong } from "../../direction.ts";
import { LETTERS, type Notation } from "../../maze/route/notations.ts";
import { type FollowedReading, readRoute } from "../../maze/route/read.ts";
import { slipsIn } from "../../maze/route/slips.ts";
import { isWayOut, positionAfter } from "../../maze/route/trail.ts";
import {
  type AnswerFault,
  type AnswerForm,
  missedWayOut,
  notShortest,
  offByOne,
  type Solved,
  unreadable,
  wrong,
} from "./assessment.ts";

/** Room for a position on every tile and some words. Any more is not worth reading. */
const MOST_CHARACTERS_PER_TILE = 32;
const SPARE_CHARACTERS = 4096;

export function routeText(maze: PlayableMaze, path: string, notation: Notation): string {
  const letters = LETTERS[notation]?.toUpperCase();
  if (letters) return Array.from(path, (move) => letters[directionOf(move)]).join("");
  return [maze.start, ...positionsAlong(maze.start, path)]
    .map(([x, y]) => notation === "xy" ? `(${x},${y})` : `(${y},${x})`).join(" ");
}

/** Why a reading is no way out: its code, and its sentence. */
function failureOf(maze: PlayableMaze, { trail, fault, moves }: FollowedReading): [string, string] {
  const position = positionAfter(maze.start, trail, fault?.step ?? moves);
  const place = `column ${position[0]}, row ${position[1]} (counted from 0)`;
  if (!fault) {
    return [
      "unfinished",
      `After ${count(moves, "move")} the route is at ${place}, not on the goal.`,
    ];
  }
  const step = `Step ${fault.step}`;
  if (fault.kind === "jump") {
    return ["jump", `${step} goes to ${place}, which is not next to the tile before.`];
  }
  return isInside(maze, position)
    ? ["through-wall", `${step} goes through a wall, at ${place}.`]
    : ["off-edge", `${step} goes off the edge, to ${place}. The edge counts as a wall.`];
}

/** What is wrong with a route, in the likeliest of its readings. */
export function flawInReadings(
  { maze, route }: Solved,
  readings: readonly FollowedReading[],
  mustBeShortest: boolean,
): AnswerFault | null {
  const [reading] = readings;
  if (isWayOut(reading)) {
    return mustBeShortest && reading.moves > route!.moves
      ? notShortest(reading.moves, route!)
      : null;
  }
  const [code, message] = failureOf(maze, reading);
  const habits = readings.flatMap((each) => slipsIn(maze, each));
  if (!route) return wrong(code, `${message} This maze has no way out.`, habits);
  return wrong(code, message, [...habits, ...offByOne(reading.moves, route)]);
}

export function routeAnswer(mustBeShortest: boolean, notation?: Notation): AnswerForm {
  const rule = "The answer is a route, or -1 if there is no way out.";
  return {
    expected: ({ maze, route }) =>
      `${route ? routeText(maze, route.path, notation ?? "udlr") : -1}\n`,
    flawIn(solved, got): AnswerFault | null {
      const { maze, route } = solved;
      if (got.trim() === "-1") return route && missedWayOut(route);
      const read = got.length > MOST_CHARACTERS_PER_TILE * maze.tiles.length + SPARE_CHARACTERS
        ? "it is far too long"
        : readRoute(maze, got, { notation });
      if (typeof read === "string") return unreadable(got, `${rule} This is neither: ${read}.`);
      return flawInReadings(solved, [...new Set([...read.best, ...read.all])], mustBeShortest);
    },
  };
}
