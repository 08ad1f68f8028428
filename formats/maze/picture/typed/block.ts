// Finds the maze among the characters of a screenshot, without the writing and line numbers round it.
import type { Box } from "../tiling.ts";

export type Characters = readonly (readonly string[])[];

const marksIn = (line: readonly string[]): string[] => line.filter((symbol) => symbol !== " ");

export const within = (lines: Characters, { left, top, right, bottom }: Box): Characters =>
  lines.slice(top, bottom).map((line) => line.slice(left, right));

const columnsOf = (lines: Characters): Characters =>
  lines[0].map((_, x) => lines.map((line) => line[x]));

/** A maze is drawn in a few symbols that repeat along a line, as the letters of a word seldom do. */
const [LEAST_REPEATS, MOST_IN_LINE] = [4, 7];

function drawingSymbols(lines: Characters): Set<string> {
  const repeated = lines.flatMap((line) => {
    const groups = [...Map.groupBy(marksIn(line), (symbol) => symbol)];
    return groups.length > MOST_IN_LINE
      ? []
      : groups.flatMap(([symbol, { length }]) => length >= LEAST_REPEATS ? [symbol] : []);
  });
  return new Set(["|", ...repeated]);
}

/** The first place of the run with the most in it, and the place after. A place with 0 ends a run. */
function fullestRun(weights: readonly number[]): [from: number, to: number] {
  let [best, most, from, sum] = [[0, 0] as [number, number], 0, 0, 0];
  weights.forEach((weight, at) => {
    if (weight === 0) [from, sum] = [at + 1, 0];
    else if ((sum += weight) > most) [best, most] = [[from, at + 1], sum];
  });
  return best;
}

/** Beside its two ends, a line of a maze has at most this share of other symbols. */
const MOST_FOREIGN = 0.3;

/** The lines and the columns of the maze, if any are drawn. */
export function blockOf(lines: Characters): Box | undefined {
  const drawing = drawingSymbols(lines);
  const drawnIn = (line: readonly string[]): number => {
    const marks = marksIn(line);
    const drawn = marks.filter((symbol) => drawing.has(symbol)).length;
    return marks.length - drawn <= 2 + MOST_FOREIGN * drawn ? drawn : 0;
  };
  const rough = lines.slice(...fullestRun(lines.map(drawnIn)));
  if (rough.length === 0) return undefined;
  const columns = columnsOf(rough);
  const isBlank = columns.map((column) => marksIn(column).length === 0);
  const [from, to] = fullestRun(columns.map((column, x) => drawnIn(column) + Number(isBlank[x])));
  const [left, right] = [isBlank.indexOf(false, from), isBlank.lastIndexOf(false, to - 1) + 1];
  // What stands beside the maze may have cut some of its lines off.
  const [top, bottom] = fullestRun(lines.map((line) => drawnIn(line.slice(left, right))));
  return bottom > top ? { left, top, right, bottom } : undefined;
}
