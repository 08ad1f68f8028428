import type { CarambolaCell } from "../../../formats/carambola/board.ts";
import type { Shot } from "../../../formats/carambola/shot.ts";
import { count, quoted } from "../../../formats/wording.ts";
import { carambolaAnswer } from "../../carambola/answer.ts";
import { type Mistake, mistake } from "../mistake.ts";
import type { Input } from "./board_order.ts";
import { LAST_CUSHION, shoot } from "../../carambola/shot.ts";
import { firstDifference, loosely, withLf } from "../verdict.ts";

/** Why an output is PE. */
export function presentationMistake(expected: string, got: string): Mistake {
  const text = withLf(got);
  const { line, column } = firstDifference(expected, text)!;
  const [want, have] = [expected, text].map((whole) => whole.split("\n")[line] ?? "");
  if (want[column]?.toUpperCase() === (have[column] ?? "").toUpperCase()) {
    const rule = "The answer is si or no, the white ball B and the red ball b.";
    return mistake("letter-case", `A letter is in the wrong case. ${rule}`);
  }
  if (have !== want && have.trimEnd() === want) {
    return mistake("trailing-space", "A line has white space at its end.");
  }
  if (want === "" || have === "" || have === want) {
    const rule = "Every table is followed by exactly one, the last table too.";
    return mistake("blank-line", `A blank line is missing, or there is one too many. ${rule}`);
  }
  return mistake("spacing", "The text is right, but its spaces or line breaks are not.");
}

const RESULT_LINE = /^((?:\(-?\d+,-?\d+\))*): (si|no)$/;

function listed(cells: readonly CarambolaCell[]): string {
  return cells.map((cell) => `(${cell})`).join("");
}

function story({ ending, cushions, stop }: Shot): string {
  if (ending === "cushions") return `The ball stops at its fourth cushion, (${stop})`;
  const what = ending === "red" ? "meets the red ball" : "stops in the corner";
  return `The ball ${what} at (${stop}) after ${count(cushions.length, "cushion")}`;
}

function cushionMistake(shot: Shot, hits: string): Mistake {
  const { cushions, stop, ending } = shot;
  if (hits === listed(cushions.map(([row, column]) => [column, row]))) {
    return mistake(
      "swapped-coordinates",
      "Cushions are printed as (column,row), not (row,column).",
    );
  }
  if (ending === "corner" && hits === listed([...cushions, stop])) {
    return mistake("corner-listed", "A corner is listed as a cushion. A corner never is.");
  }
  if (cushions.length === LAST_CUSHION && hits === listed(cushions.slice(0, -1))) {
    const rule = "The ball goes on after the third, stops at the fourth, and lists it.";
    return mistake("fourth-cushion", `The fourth cushion is missing. ${rule}`);
  }
  if (hits.startsWith(listed(cushions))) {
    return mistake("extra-cushion", `Too many cushions are listed. ${story(shot)}.`);
  }
  return listed(cushions).startsWith(hits)
    ? mistake("missing-cushion", `Too few cushions are listed. ${story(shot)}.`)
    : mistake("wrong-cushion", "A cushion is wrong. Each is (row,column), counted from 0.");
}

function resultMistake(shot: Shot, line: string): Mistake {
  const hits = RESULT_LINE.exec(line.trim().toLowerCase())?.[1];
  if (hits === undefined) {
    const form = 'the cushions as (row,column) with nothing between, then ": si" or ": no"';
    return mistake("result-format", `A board's first line is ${form}.`);
  }
  if (hits !== listed(shot.cushions)) return cushionMistake(shot, hits);
  const rule = "It scores only when it meets the red ball after exactly 3";
  return mistake("wrong-score", `The si or no is wrong. ${story(shot)}. ${rule}.`);
}

const MARKS: Readonly<Record<string, readonly [code: string, meaning: string]>> = {
  "B": ["white-ball", "B marks where the white ball stopped, over the red ball if it met it"],
  "b": ["red-ball", "b marks the red ball if it was not met"],
  "=": ["path", "= marks every tile that the ball left, the first one too"],
  ".": ["path", "a dot marks a tile that the ball never reached"],
};

function tableMistake({ rows, columns }: Shot, row: number, want: string, have: string): Mistake {
  if (want.length !== have.trimEnd().length) {
    const shape = `${count(rows, "line")} of ${count(columns, "character")}`;
    return mistake("table-shape", `The table should be ${shape}, with nothing between them.`);
  }
  const column = [...want].findIndex((mark, at) => mark.toUpperCase() !== have[at].toUpperCase());
  const [code, meaning] = MARKS[want[column]];
  const cell = `Cell (${row},${column}) is ${quoted(have[column])}, not ${quoted(want[column])}`;
  return mistake(code, `${cell}: ${meaning}.`);
}

/** Why an output is WA: its first line that is wrong in more than spacing and case. */
export function answerMistake(boards: Input, got: string): Mistake {
  const lines = got.split(/\r\n?|\n/).filter((line) => line.trim() !== "");
  if (lines.length === 0) {
    const rule = "Read boards from standard input, and answer on standard output.";
    return mistake("no-output", `The program printed nothing. ${rule}`);
  }
  let at = 0;
  for (const board of boards) {
    if (at === lines.length) {
      const rule = "Keep reading boards until the input ends.";
      return mistake("stops-early", `The last board has no answer. ${rule}`);
    }
    for (const [index, want] of carambolaAnswer(board).trimEnd().split("\n").entries()) {
      const have = (lines[at++] ?? "").trimStart();
      if (loosely(have) === loosely(want)) continue;
      const shot = shoot(board);
      return index === 0 ? resultMistake(shot, have) : tableMistake(shot, index - 1, want, have);
    }
  }
  const causes = "Stop as soon as a read fails, and send any debugging text to standard error.";
  return mistake("extra-output", `There is more output after the last table. ${causes}`);
}
