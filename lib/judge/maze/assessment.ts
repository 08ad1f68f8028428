import type { PlayableMaze } from "../../../formats/maze/maze.ts";
import { count, grouped } from "../../../formats/wording.ts";
import type { Slip } from "../../maze/route/slips.ts";
import type { Route } from "../../maze/solve.ts";
import { characterMistake, type Mistake, mistake } from "../mistake.ts";
import { INVALID_CHARACTER, type Verdict } from "../verdict.ts";

/** A maze and a shortest route through it, if it has one. */
export interface Solved {
  readonly maze: PlayableMaze;
  readonly route: Route | null;
}

/** A rule that a program may be following in place of the right one. */
export type Habit = Slip | "one-more" | "one-fewer" | "diagonal";

/** What is wrong with one answer. */
export interface AnswerFault {
  readonly verdict: Exclude<Verdict, "AC" | "EE">;
  readonly mistake: Mistake;
  /** The habits that would each give this answer. On a tiny maze, they may fit by chance. */
  readonly habits?: readonly Habit[];
}

/** One way for a solver to answer. */
export interface AnswerForm {
  expected(solved: Solved): string;
  /** Null if the answer is right. It is never blank. */
  flawIn(solved: Solved, got: string): AnswerFault | null;
}

export function wrong(code: string, message: string, habits?: readonly Habit[]): AnswerFault {
  return { verdict: "WA", mistake: mistake(code, message), habits };
}

/** The flaw of an answer that cannot be read. `rule` says what it should look like. */
export function unreadable(got: string, rule: string): AnswerFault {
  return INVALID_CHARACTER.test(got)
    ? { verdict: "IC", mistake: characterMistake(got) }
    : wrong("answer-format", `${rule} Send prompts and debugging text to standard error.`);
}

/** The habit that would explain a number of moves that is next to the right one. */
export function offByOne(moves: number, route: Route): Habit[] {
  return moves === route.moves + 1 ? ["one-more"] : moves === route.moves - 1 ? ["one-fewer"] : [];
}

export function missedWayOut({ moves }: Route): AnswerFault {
  const causes = "Check that all four directions are tried, and that the goal counts as floor.";
  return wrong(
    "missed-way-out",
    `It says that there is no way out, but there is one of ${count(moves, "move")}. ${causes}`,
  );
}

export function notShortest(moves: number, route: Route, habits?: readonly Habit[]): AnswerFault {
  const rule = "A breadth-first search finds a shortest route, and a depth-first one need not.";
  const lengths = `it takes ${count(moves, "move")} where ${grouped(route.moves)} would do`;
  return wrong("not-shortest", `The answer is not shortest: ${lengths}. ${rule}`, habits);
}
