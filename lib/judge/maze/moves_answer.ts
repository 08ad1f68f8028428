// An answer that is the fewest moves.
import { indexAt, type Position } from "../../../formats/geometry.ts";
import type { PlayableMaze } from "../../../formats/maze/maze.ts";
import { count, grouped } from "../../../formats/wording.ts";
import {
  type AnswerFault,
  type AnswerForm,
  type Habit,
  missedWayOut,
  notShortest,
  offByOne,
  type Solved,
  unreadable,
  wrong,
} from "./assessment.ts";
import { isWallAt, TINY_TILES } from "./shapes.ts";

/** Habits are looked for only in the mazes that a failure shrinks to. */
const MOST_TILES_FOR_HABITS = 4 * TINY_TILES;

/** The fewest moves of a king in chess, or -1. */
function kingMoves(maze: PlayableMaze): number {
  const moves = new Map([[indexAt(maze, maze.start), 0]]);
  const queue: Position[] = [maze.start];
  for (const [x, y] of queue) {
    for (let around = 0; around < 9; around++) {
      const next: Position = [x + around % 3 - 1, y + Math.floor(around / 3) - 1];
      if (isWallAt(maze, ...next) || moves.has(indexAt(maze, next))) continue;
      moves.set(indexAt(maze, next), moves.get(indexAt(maze, [x, y]))! + 1);
      queue.push(next);
    }
  }
  return moves.get(indexAt(maze, maze.goals[0])) ?? -1;
}

function habitsBehind({ maze, route }: Solved, moves: number): Habit[] {
  const habits = route ? offByOne(moves, route) : [];
  if (maze.tiles.length <= MOST_TILES_FOR_HABITS && moves === kingMoves(maze)) {
    habits.push("diagonal");
  }
  return habits;
}

/** What is wrong with a number of moves, where -1 says that there is no way out. */
export function flawInMoves(solved: Solved, moves: number): AnswerFault | null {
  const { maze, route } = solved;
  if (moves === (route?.moves ?? -1)) return null;
  if (route && moves === -1) return missedWayOut(route);
  const habits = habitsBehind(solved, moves);
  const says = `It says ${count(moves, "move")}`;
  const truth = route ? `the shortest route has ${grouped(route.moves)}` : "there is no way out";
  const [[x, y], [[goalX, goalY]]] = [maze.start, maze.goals];
  const straight = Math.abs(x - goalX) + Math.abs(y - goalY);
  // Two routes between the same tiles differ by an even number of moves.
  const couldBeRoute = moves >= straight && moves < maze.tiles.length &&
    (moves - straight) % 2 === 0;
  if (couldBeRoute && route && moves > route.moves) return notShortest(moves, route, habits);
  if (couldBeRoute) {
    return wrong("through-wall", `${says}, but ${truth}, unless it goes through a wall.`, habits);
  }
  return route
    ? wrong("wrong-count", `${says}, but ${truth}. Count only the moves of the route.`, habits)
    : wrong("false-way-out", `${says}, but ${truth}, so the answer is -1.`, habits);
}

export const MOVES_ANSWER: AnswerForm = {
  expected: ({ route }) => `${route?.moves ?? -1}\n`,
  flawIn: (solved, got) =>
    /^[ \t\r\n]*-?\d{1,15}[ \t\r\n]*$/.test(got) ? flawInMoves(solved, Number(got)) : unreadable(
      got,
      "The answer is one number: the fewest moves, or -1 if there is no way out.",
    ),
};
