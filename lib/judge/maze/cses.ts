// CSES's "Labyrinth" (cses.fi, task 1193).
import { writeLettered } from "../../../formats/lettered/write.ts";
import { endMarks } from "../../../formats/maze/codec.ts";
import type { PlayableMaze } from "../../../formats/maze/maze.ts";
import { count } from "../../../formats/wording.ts";
import { LETTERS } from "../../maze/route/notations.ts";
import { followRoute, trailOf } from "../../maze/route/trail.ts";
import { mistake } from "../mistake.ts";
import {
  type AnswerFault,
  type AnswerForm,
  missedWayOut,
  type Solved,
  unreadable,
  wrong,
} from "./assessment.ts";
import { flawInMoves } from "./moves_answer.ts";
import { flawInReadings, routeText } from "./route_answer.ts";

export const CSES_SIDE = 1000;

export function writeCses(maze: PlayableMaze): Uint8Array {
  return writeLettered({ ...maze, cells: maze.tiles }, {
    header: `${maze.height} ${maze.width}\n`,
    letters: ".#",
    marks: endMarks(maze, { start: "A", goal: "B" }),
  });
}

const ANSWER = /^(?:no|yes[ \t\r\n]+(\d{1,15})(?:[ \t\r\n]+([udlr]+))?)$/;
const RULE =
  "The answer is NO, or three lines: YES, the fewest moves, and the route in L, R, U and D.";

function flawInRoute(solved: Solved, stated: number, letters: string): AnswerFault | null {
  const { maze } = solved;
  const trail = trailOf(maze.start, Array.from(letters, (letter) => LETTERS.udlr!.indexOf(letter)));
  const flaw = flawInReadings(
    solved,
    [{ notation: "udlr", trail, ...followRoute(maze, trail) }],
    true,
  );
  if (flaw || stated === letters.length) return flaw;
  const message = `It says ${count(stated, "move")}, but its route has ${letters.length}.`;
  return wrong("wrong-count", message, flawInMoves(solved, stated)?.habits);
}

export const CSES_ANSWER: AnswerForm = {
  expected: ({ maze, route }) =>
    route ? `YES\n${route.moves}\n${routeText(maze, route.path, "udlr")}\n` : "NO\n",
  flawIn(solved, got): AnswerFault | null {
    const match = got.includes("\ufeff") ? null : ANSWER.exec(got.trim().toLowerCase());
    if (!match) return unreadable(got, RULE);
    const [, stated, letters = ""] = match;
    if (letters.length > 2 * solved.maze.tiles.length + CSES_SIDE) {
      return wrong("not-shortest", "The route is not shortest: it has more moves than tiles.");
    }
    const flaw = stated === undefined
      ? solved.route && missedWayOut(solved.route)
      : flawInRoute(solved, Number(stated), letters);
    if (flaw || got === got.toUpperCase()) return flaw;
    return { verdict: "PE", mistake: mistake("letter-case", "Every letter must be a capital.") };
  },
};
