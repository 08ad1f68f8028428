import { inputError, usageError } from "../../../formats/error.ts";
import type { Position } from "../../../formats/geometry.ts";
import type { Maze, PlayableMaze } from "../../../formats/maze/maze.ts";
import { requirePlayable } from "../../../formats/maze/well_formed.ts";
import { shownValue } from "../../../formats/wording.ts";
import { solveMaze } from "../solve.ts";
import { type Notation, NOTATIONS } from "./notations.ts";
import { type FollowedReading, type ReadRoute, readRoute, type RouteOptions } from "./read.ts";
import { SLIP_WORDS, slipsIn } from "./slips.ts";
import { followRoute, isWayOut, passesGoal, pathOf, positionAfter } from "./trail.ts";

/**
 * A route is a way out that is `shortest` or `longer`. Or it steps into a `wall` or off the edge,
 * makes a `jump` to a tile that is no neighbour, or is `unfinished`: it ends on no goal.
 */
export type RouteVerdict = "shortest" | "longer" | "wall" | "jump" | "unfinished";

/** What {@linkcode checkRoute} finds. */
export interface RouteCheck {
  /** What the route is worth. */
  readonly verdict: RouteVerdict;
  /** The moves of the whole route. */
  readonly moves: number;
  /** The moves of a shortest route; null if there is no way out. */
  readonly optimum: number | null;
  /** The first bad step, counted from 1. It is null unless the verdict is `wall` or `jump`. */
  readonly step: number | null;
  /** Where that step lands, and otherwise where the route ends. */
  readonly position: Position;
  /** The route as WASD keys, up to a step into a wall or to the last step before a jump. */
  readonly path: string;
  /** How the text was read; null if it is empty. */
  readonly notation: Notation | "drawing" | null;
  /** What was inferred rather than read, in words. */
  readonly notes: readonly string[];
}

export function requireNotation(notation: unknown): void {
  if (notation === undefined || NOTATIONS.includes(notation as Notation)) return;
  const choices = `choose from ${NOTATIONS.join(", ")}`;
  throw usageError(`there is no notation ${shownValue(notation)}`, choices);
}

function namesOf(readings: readonly FollowedReading[]): string {
  return readings.map(({ notation }) => notation).join(" and ");
}

/** The reading to go by. Throws if the verdict would be a guess. */
function settle(maze: PlayableMaze, { all, best }: ReadRoute): [FollowedReading, string[]] {
  const [chosen] = best;
  const outcomeOf = ({ fault, moves }: FollowedReading): string => JSON.stringify([fault, moves]);
  if (best.some((other) => outcomeOf(other) !== outcomeOf(chosen))) {
    throw inputError(
      `the route fits ${namesOf(best)}, and is a way out in none of them`,
      `say which it is: ${best.map(({ notation }) => `--notation ${notation}`).join(" or ")}`,
    );
  }
  const notes = chosen.remark ? [`read as ${chosen.remark}`] : [];
  if (best.length > 1) {
    notes.push(
      `the route fits ${namesOf(best)}, with one verdict; --notation chooses between them`,
    );
  } else if (all.length > 1) {
    const why = chosen.endsOnGoal ? "reaches the goal" : "begins at the start";
    notes.push(`the route fits ${namesOf(all)}, and only as ${chosen.notation} it ${why}`);
  }
  const [slip] = isWayOut(chosen) ? [] : all.flatMap((each) => slipsIn(maze, each));
  if (slip) notes.push(`it would be a way out if ${SLIP_WORDS[slip]}`);
  return [chosen, notes];
}

/**
 * Checks a route through a maze. The route is letters, words, a list of positions, or the maze with
 * marks on it. Throws if the text is no route, or if its verdict depends on a notation not given.
 *
 * @example
 * ```ts
 * import { checkRoute, generateMaze } from "@tauler/tauler";
 *
 * const { verdict, step } = checkRoute(generateMaze({ seed: "lesson 3" }), "up, up, right");
 * console.log(verdict, step); // wall 1
 * ```
 */
export function checkRoute(maze: Maze, route: string, options: RouteOptions = {}): RouteCheck {
  requirePlayable(maze, "walked");
  requireNotation(options.notation);
  if (typeof route !== "string") throw usageError(`a route is text, not ${shownValue(route)}`);
  const read = /^[\s[\]()]*$/.test(route) ? null : readRoute(maze, route, options);
  if (typeof read === "string") {
    throw inputError(
      `cannot read the route: ${read}`,
      'write it as "RRDD", as "right right down down" or as "(1,1) (2,1) (3,1)", or draw it',
    );
  }
  const [reading, notes] = read ? settle(maze, read) : [null, [] as string[]];
  const trail = reading?.trail ?? [];
  const { moves, fault, endsOnGoal } = reading ?? followRoute(maze, trail);
  if (!fault && !endsOnGoal && passesGoal(maze, trail)) {
    notes.push("the route passes a goal and goes on, but it must end there");
  }
  const optimum = solveMaze(maze)?.moves ?? null;
  const last = fault?.step ?? moves;
  return {
    verdict: fault?.kind ??
      (!endsOnGoal ? "unfinished" : moves === optimum ? "shortest" : "longer"),
    moves,
    optimum,
    step: fault?.step ?? null,
    position: positionAfter(maze.start, trail, last),
    path: pathOf(maze.start, trail, fault?.kind === "jump" ? last - 1 : last),
    notation: reading?.notation ?? null,
    notes,
  };
}
