import { writeCarambolaBoard } from "../../../formats/carambola/write.ts";
import { answersTo } from "../../carambola/answer.ts";
import type { SolutionCheck } from "../check_result.ts";
import { checkSolution, type CheckSolutionOptions } from "../judge.ts";
import { characterMistake, type Mistake, mistake } from "../mistake.ts";
import { isAccepted, type JudgedRun, type Probe, type Problem } from "../problem.ts";
import { judgeOutput } from "../verdict.ts";
import { totalTiles } from "./board_order.ts";
import { answerMistake, presentationMistake } from "./mistake.ts";
import { shrink } from "./shrink.ts";
import { type Test, testPlan } from "./test_plan.ts";

/** Reading a board and printing its first line cost about as much as this many tiles. */
const TILES_PER_BOARD = 30;

function inputText({ boards, layout }: Test): string {
  const text = boards.map(writeCarambolaBoard).join("");
  return layout === "one-line" ? text : text.replace(/^(\d+ \d+) /gm, "$1\n");
}

function mistakeIn({ verdict, test, expected, got }: JudgedRun<Test>): Mistake {
  if (verdict === "IC") {
    return characterMistake(
      got,
      "Only printable ASCII is allowed, and the answer si has no accent.",
    );
  }
  return verdict === "PE" ? presentationMistake(expected, got) : answerMistake(test.boards, got);
}

async function causeOf(
  run: JudgedRun<Test>,
  seen: Mistake,
  probe: Probe<Test>,
): Promise<Mistake> {
  const passes = async (...call: Parameters<Probe<Test>>): Promise<boolean> =>
    isAccepted(await probe(...call));
  const { boards, layout } = run.test;
  const otherLayout = layout === "one-line" ? "two-lines" : "one-line";
  if (await passes({ boards, layout: otherLayout }, { hasty: run.stopped === "time" })) {
    if (await passes(run.test)) {
      const cause = "The same input passes at other times: look for a variable that is never set";
      return mistake("unsteady", `${seen.message} ${cause}, or a read outside an array.`);
    }
    const cause = "The same numbers pass with other line breaks: read numbers, not lines";
    return mistake("line-breaks", `${seen.message} ${cause}.`);
  }
  if (boards.length === 1 || seen.code === "stops-early" || run.verdict === "PE") return seen;
  if (!await passes({ boards: boards.slice(-1), layout })) return seen;
  const cause = "The last board passes on its own, so something is left over from before it";
  return mistake("state-leak", `${seen.message} ${cause}: start afresh for each board.`);
}

type BoardsRun = JudgedRun<Test> & Pick<Test, "boards">;

export const CARAMBOLA: Problem<Test> = {
  checkCommand: "tauler carambola check --",
  noun: "board",
  endlessLoop: "a ball that nothing stops",
  tests: testPlan,
  // A crash on other line breaks would hide the mistake that has been found already.
  skips: (test, failed) => test.layout !== failed.test.layout,
  boardsIn: ({ boards }) => boards.length,
  workIn: ({ boards }) => totalTiles(boards) + TILES_PER_BOARD * boards.length,
  input: inputText,
  expected: ({ boards }) => answersTo(boards),
  check: ({ expected, got }) => judgeOutput(expected, got),
  shrink: (known, { retry, isSpent }) =>
    shrink<BoardsRun>({ ...known, boards: known.test.boards }, {
      isSpent,
      async retry(boards, best): Promise<BoardsRun | null> {
        const run = await retry({ boards, layout: known.test.layout }, best);
        return run && { ...run, boards };
      },
    }),
  mistakeIn,
  causeOf,
};

/**
 * Judges a solution to the carambola problem as Jutge would, and shrinks any failure to the
 * smallest input that it can find. `command` is a program and its arguments. It needs permission
 * to run programs. While it works, Ctrl-C or a signal to end kills the solution and exits.
 *
 * @example
 * ```ts
 * import { checkCarambolaSolution } from "@tauler/tauler";
 *
 * const { verdict, input } = await checkCarambolaSolution(["echo", ": no"]);
 * console.log(verdict, input); // WA 3 3 0 0 1 1
 * ```
 */
export function checkCarambolaSolution(
  command: readonly string[],
  options: CheckSolutionOptions = {},
): Promise<SolutionCheck> {
  return checkSolution(CARAMBOLA, command, options);
}
