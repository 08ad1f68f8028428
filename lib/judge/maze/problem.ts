import { isAbsolute } from "node:path";
import { decodeText } from "../../../formats/encoding.ts";
import { usageError } from "../../../formats/error.ts";
import type { Size } from "../../../formats/geometry.ts";
import type { PlayableMaze } from "../../../formats/maze/maze.ts";
import { formatNamed } from "../../../formats/maze/table.ts";
import { shownValue } from "../../../formats/wording.ts";
import { type Notation, NOTATIONS } from "../../maze/route/notations.ts";
import { solveMaze } from "../../maze/solve.ts";
import type { SolutionCheck } from "../check_result.ts";
import { checkSolution, type CheckSolutionOptions } from "../judge.ts";
import type { JudgedRun, Problem } from "../problem.ts";
import { type AnswerFault, type AnswerForm, type Solved, wrong } from "./assessment.ts";
import { causeOf } from "./cause.ts";
import {
  MAZE_ANSWERS,
  type MazeAnswer,
  NAMED_PROBLEMS,
  SOLVER_INPUTS,
  type SolverInput,
} from "./choices.ts";
import { CSES_ANSWER, CSES_SIDE, writeCses } from "./cses.ts";
import { MOVES_ANSWER } from "./moves_answer.ts";
import { routeAnswer } from "./route_answer.ts";
import { shrink } from "./shrink.ts";
import { testPlan, type TestScale } from "./test_plan.ts";

/** What a maze solver is given, and what it must answer. */
export interface MazeProblemOptions {
  /** The format of its maze. The default is `laberintos`. */
  readonly input?: SolverInput;
  /** What it prints. The default is `moves`. */
  readonly answer?: MazeAnswer;
  /** The notation of its routes. By default, any is taken. */
  readonly notation?: Notation;
  /** The file that holds its maze, in a scratch working folder. By default the maze is piped. */
  readonly as?: string;
  /** A published problem, which settles the input and the answer. */
  readonly problem?: "cses";
  /** What no maze may exceed, from 5x5. */
  readonly maxSize?: Size;
}

/** A plain breadth-first search in Python meets these in well under the default time. */
const USUAL_SCALE: TestScale = { side: 500, windingSide: 201 };
const CSES_SCALE: TestScale = { side: CSES_SIDE, windingSide: CSES_SIDE };
const LEAST_SIDE = 5;

function requireChoice(noun: string, value: unknown, choices: readonly unknown[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw usageError(`there is no ${noun} ${shownValue(value)}`, `choose from ${choices.join(", ")}`);
}

function requireOptions(options: MazeProblemOptions): void {
  const { input, answer, notation, as: file, problem, maxSize } = options;
  requireChoice("input format", input, SOLVER_INPUTS);
  requireChoice("answer", answer, MAZE_ANSWERS);
  requireChoice("notation", notation, NOTATIONS);
  requireChoice("problem", problem, NAMED_PROBLEMS);
  if (problem && (input ?? answer ?? notation)) {
    const mend = "leave out --input, --answer and --notation";
    throw usageError(`the problem ${problem} has its own input and answer`, mend);
  }
  if (notation && (answer ?? "moves") === "moves") {
    throw usageError(
      "a number of moves has no notation",
      "add --answer route or --answer shortest",
    );
  }
  const isOutside = (name: string): boolean =>
    isAbsolute(name) || /(^|[/\\])(\.\.([/\\]|$)|\.?$)/.test(name);
  if (file !== undefined && (typeof file !== "string" || isOutside(file))) {
    const message = `${shownValue(file)} names no file in the working folder`;
    throw usageError(message, "give a name such as maze.txt");
  }
  const fits = (side: number): boolean => Number.isInteger(side) && side >= LEAST_SIDE;
  if (maxSize && !(fits(maxSize.width) && fits(maxSize.height))) {
    throw usageError(`the largest size must be ${LEAST_SIDE}x${LEAST_SIDE} or more`);
  }
}

async function writerOf(input: SolverInput): Promise<(maze: PlayableMaze) => Uint8Array> {
  if (input === "cses") return writeCses;
  const codec = await formatNamed(input, "write").load();
  const context = { route: [], warn(): void {}, note(): void {} };
  return (maze) => codec.write!({ maze }, context) as Uint8Array;
}

function formOf({ problem, answer = "moves", notation }: MazeProblemOptions): AnswerForm {
  if (problem) return CSES_ANSWER;
  return answer === "moves" ? MOVES_ANSWER : routeAnswer(answer === "shortest", notation);
}

/** Does the work once for each maze, however many solvers meet it. */
function cached<Result>(work: (maze: PlayableMaze) => Result): (maze: PlayableMaze) => Result {
  const results = new WeakMap<PlayableMaze, Result>();
  return (maze) => results.get(maze) ?? results.set(maze, work(maze)).get(maze)!;
}

export async function mazeProblem(options: MazeProblemOptions): Promise<Problem<PlayableMaze>> {
  requireOptions(options);
  const { problem, input = problem ?? "laberintos", as: inputFile, maxSize } = options;
  const write = await writerOf(input);
  const form = formOf(options);
  const solved = cached((maze): Solved => ({ maze, route: solveMaze(maze) }));
  const source = inputFile === undefined ? "standard input" : `the file ${inputFile}`;
  const flawIn = (
    { test, got }: Pick<JudgedRun<PlayableMaze>, "test" | "got">,
  ): AnswerFault | null =>
    got.trim() === ""
      ? wrong(
        "no-output",
        `The program printed nothing. Read the maze from ${source}, and answer on standard output.`,
      )
      : form.flawIn(solved(test), got);
  return {
    checkCommand: "tauler maze check --",
    noun: "maze",
    inputFile,
    endlessLoop: "a search that does not mark the tiles that it has visited",
    tests: (seed) => testPlan(seed, { ...problem ? CSES_SCALE : USUAL_SCALE, maxSize }),
    // A crash or a time-out on a large maze would hide the mistake that a small one has shown.
    skips: (_, failed) => failed.verdict !== "PE",
    boardsIn: () => 1,
    workIn: ({ tiles }) => tiles.length,
    input: cached((maze) => decodeText(write(maze))),
    expected: cached((maze) => form.expected(solved(maze))),
    check: (run) => run.got === run.expected ? "AC" : flawIn(run)?.verdict ?? "AC",
    shrink,
    mistakeIn: (run) => flawIn(run)!.mistake,
    causeOf: (run, seen, probe) => causeOf(run, seen, { probe, flawIn }),
  };
}

/**
 * Judges a program that solves mazes, and shrinks any failure to a tiny maze. `command` is a program
 * and its arguments. It needs permission to run programs, and with `as` all permissions.
 * While it works, Ctrl-C or a signal to end kills the program and exits.
 *
 * @example
 * ```ts
 * import { checkMazeSolution } from "@tauler/tauler";
 *
 * const { verdict, input } = await checkMazeSolution(["echo", "1"]);
 * console.log(verdict, input); // WA, and a maze whose answer is not 1
 * ```
 */
export async function checkMazeSolution(
  command: readonly string[],
  options: MazeProblemOptions & CheckSolutionOptions = {},
): Promise<SolutionCheck> {
  return await checkSolution(await mazeProblem(options), command, options);
}
