// One wrong answer seldom shows its cause, so the solver is run on mazes that tell causes apart.
import type { PlayableMaze } from "../../../formats/maze/maze.ts";
import { type Mistake, mistake } from "../mistake.ts";
import { isAccepted, type JudgedRun, type Probe } from "../problem.ts";
import type { AnswerFault, Habit } from "./assessment.ts";
import { sketched, TINY_TILES, walledIn } from "./shapes.ts";

type Run = JudgedRun<PlayableMaze>;

const SWAPPED = mistake(
  "rows-columns-swapped",
  "It has rows and columns swapped. Check the order of the width and the height, that every index " +
    "is row first and then column, and that up and down change the row.",
);

const HABITS: Readonly<Record<Habit, Mistake>> = {
  "swapped": SWAPPED,
  "from-1": mistake("off-by-one", "Its positions are off by one: they must count from 0."),
  "one-more": mistake(
    "off-by-one",
    "It is off by one, with a move too many. The start itself is not a move.",
  ),
  "one-fewer": mistake(
    "off-by-one",
    "It is off by one, with a move too few. The step onto the goal is a move too.",
  ),
  "reversed": mistake(
    "reversed",
    "Its moves are in the opposite order. Reverse a route that was traced back from the goal.",
  ),
  "diagonal": mistake("diagonal", "It moves diagonally. A move is only up, down, left or right."),
};

/** It has one route, which no habit leaves right and no two habits spoil alike. */
const CROOKED = walledIn(sketched("P..#@ ##.#. ##..."));

/** It is the same with its rows and columns swapped, until it is moved along one axis. */
const SYMMETRIC = sketched("P.. .#. ..@");
const SHIFT = 4;

const TOO_DEEP = /RecursionError|StackOverflowError|Maximum call stack/;
const TOO_CAUTIOUS = ["missed-way-out", "not-shortest"];
/** A failure that needs more tiles than this is down to the maze's size. */
const ROOMY_TILES = 2 * TINY_TILES;

function edgeMistake(seen: Mistake): Mistake {
  const clue = "The same maze passes with a wall around it";
  return TOO_CAUTIOUS.includes(seen.code)
    ? mistake(
      "off-by-one",
      `${clue}, so a bound is off by one: it never uses the first or the last row or column.`,
    )
    : mistake(
      "off-edge",
      `${clue}, so it goes off the edge. Check that a tile is inside the maze before reading it.`,
    );
}

export interface Inquiry {
  readonly probe: Probe<PlayableMaze>;
  flawIn(run: Run): AnswerFault | null;
}

export async function causeOf(run: Run, seen: Mistake, inquiry: Inquiry): Promise<Mistake> {
  const { test: maze, stopped, limit } = run;
  const size = `${maze.width}x${maze.height}`;
  if (["time-out", "too-slow"].includes(seen.code) && maze.tiles.length > TINY_TILES) {
    const stop = `It is too slow: it finishes smaller mazes, but not one of ${size} in ${limit} s`;
    const mend = "Visit each tile once, and keep what was visited in a grid or a set";
    return mistake("too-slow", `${stop}. ${mend}, or raise --timeout.`);
  }
  if (TOO_DEEP.test(run.stderr)) {
    const mend = "Mark each tile as visited, and keep the tiles to try in a queue";
    return mistake("too-deep", `Its recursion goes too deep on a maze of ${size}. ${mend}.`);
  }

  const probe = (test: PlayableMaze): ReturnType<Inquiry["probe"]> =>
    inquiry.probe(test, { hasty: stopped === "time" });
  const passes = async (test: PlayableMaze): Promise<boolean> => isAccepted(await probe(test));
  const habitsIn = (run: Run | null): readonly Habit[] =>
    run && run.verdict !== "EE" && inquiry.flawIn(run)?.habits || [];

  // A route of one move that stops short is no output at all.
  const suspects: readonly Habit[] = seen.code === "no-output" ? ["one-fewer"] : habitsIn(run);
  const confirmed = suspects.length > 0 ? habitsIn(await probe(CROOKED)) : [];
  const habit = suspects.find((habit) => confirmed.includes(habit));
  if (habit) return HABITS[habit];
  if (await passes(walledIn(SYMMETRIC, [SHIFT, SHIFT]))) {
    const [wide, tall] = [walledIn(SYMMETRIC, [SHIFT, 0]), walledIn(SYMMETRIC, [0, SHIFT])];
    if (!await passes(wide) || !await passes(tall)) return SWAPPED;
  }
  if (stopped !== "time" && await passes(maze)) {
    const cause = "The same maze passes at other times: look for a variable that is never set";
    return mistake("unsteady", `${seen.message} ${cause}, or a read outside an array.`);
  }
  if (await passes(walledIn(maze))) return seen.code === "off-edge" ? seen : edgeMistake(seen);
  if (maze.tiles.length <= ROOMY_TILES) return seen;
  const clue = `No smaller maze than this one of ${size} was seen to fail`;
  const causes = "look for an array of a fixed size, or recursion that is too deep for the stack";
  return mistake(seen.code, `${seen.message} ${clue}: ${causes}.`);
}
