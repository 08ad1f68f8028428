import { isError } from "../../../formats/diagnostic.ts";
import { fileError, usageError } from "../../../formats/error.ts";
import type { Maze } from "../../../formats/maze/maze.ts";
import { readScenarios } from "../../../formats/maze/scenarios.ts";
import { count } from "../../../formats/wording.ts";
import { type OpenMazeOptions, openMazes, soundMaze } from "../../files/open_mazes.ts";
import { answerScenarios, type ScenarioAnswer } from "../../maze/scenarios.ts";
import { isStandardInput, readInput } from "../../system/input.ts";
import { stdout } from "../../system/output.ts";
import { Progress } from "../../terminal/progress.ts";
import { printNote } from "../../terminal/notes.ts";
import { lookOf } from "../../terminal/style.ts";
import { type Column, tableLines } from "../../terminal/table.ts";
import { raiseStatus, REFUSED } from "../exit.ts";
import { rowPrinter } from "../rows.ts";

/** As in the published files. */
const DECIMALS = 8;
const CSV_HEADINGS = "index startX startY goalX goalY length expected matches".split(" ");

/** Does `maze solve MAP --scen FILE`. */
export async function runScenarios(
  map: string,
  scenarios: string,
  flags: OpenMazeOptions & { readonly json?: boolean; readonly csv?: boolean },
): Promise<void> {
  if (flags.start || flags.goals?.length) {
    throw usageError("--scen gives each problem its own ends", "leave out --start and --goal");
  }
  if (isStandardInput(map) && isStandardInput(scenarios)) {
    throw usageError("the map and --scen cannot both be standard input", "name a file for one");
  }
  const maze = await openMap(map, flags);
  const read = readScenarios(await readInput(scenarios), { file: scenarios, map: maze });
  if (read.diagnostics.some(isError)) throw fileError(read.diagnostics);

  const answers: ScenarioAnswer[] = [];
  using progress = new Progress("solving");
  for (const answer of answerScenarios(maze, read.scenarios)) {
    progress.update(answers.push(answer), read.scenarios.length);
  }
  progress.clear();
  if (answers.some(({ matches }) => !matches)) raiseStatus(REFUSED);
  const hasLengths = read.scenarios[0].tolerance < Infinity;
  if (!hasLengths) {
    printNote(`${scenarios}: every length is 0, so there are none to compare with`);
  }
  const printRow = await rowPrinter(flags, CSV_HEADINGS);
  if (!printRow) return printTable(answers, hasLengths);
  for (const answer of answers) {
    printRow(hasLengths ? answer : { ...answer, expected: null });
  }
}

async function openMap(file: string, options: OpenMazeOptions): Promise<Maze> {
  const { levels } = await openMazes(file, options);
  if (levels.length === 1) return soundMaze(levels[0]);
  throw usageError(
    `--scen needs one map, but ${file} has ${count(levels.length, "level")}`,
    "choose one with --level N",
  );
}

function printTable(answers: readonly ScenarioAnswer[], hasLengths: boolean): void {
  const look = lookOf(Deno.stdout);
  const columns: Column<ScenarioAnswer>[] = [
    { heading: "Problem", align: "right", cell: ({ index }) => String(index) },
    { heading: "Start", cell: ({ start }) => String(start) },
    { heading: "Goal", cell: ({ goal }) => String(goal) },
    {
      heading: "Length",
      align: "right",
      cell: ({ length }) => length?.toFixed(DECIMALS) ?? "no way",
    },
    { heading: "Expected", align: "right", cell: ({ expected }) => expected.toFixed(DECIMALS) },
    { heading: "Result", cell: ({ matches }) => matches ? "ok" : look.paint("red", "mismatch") },
  ];
  const shown = hasLengths ? columns : columns.slice(0, -2);
  for (const line of tableLines(answers, shown, look)) stdout.line(line);
  const wrong = answers.filter(({ matches }) => !matches).length;
  const words = hasLengths ? count(wrong, "mismatch", "mismatches") : `${wrong} with no way`;
  const verdict = look.paint(wrong > 0 ? "red" : "green", words);
  stdout.line(`\n${count(answers.length, "problem")}, ${verdict}`);
}
