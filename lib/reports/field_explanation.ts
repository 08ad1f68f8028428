import type { Position } from "../../formats/geometry.ts";
import { count, listed } from "../../formats/wording.ts";
import type { Clue, Deduction } from "../minefield/deduce/reason.ts";
import type { FieldSolution, WalkDeduction } from "../minefield/solve/solve.ts";

const cells = (positions: readonly Position[]): string =>
  listed(positions.map(([x, y]) => `(${x},${y})`), Infinity);

const named = (clue: Clue): string => `the ${clue.count} at ${cells([clue.at])}`;

const minesAt = (mines: readonly Position[]): string =>
  `${mines.length === 1 ? "mine" : "mines"} at ${cells(mines)}`;

function grounds({ reason, safe }: Deduction): string {
  switch (reason.kind) {
    case "zero":
      return `${named(reason.clue)} touches no mine`;
    case "satisfied":
      return `${named(reason.clue)} has its ${minesAt(reason.mines)}`;
    case "full":
      return `${named(reason.clue)} has only ${count(reason.clue.count, "neighbour")} ` +
        "not proved safe";
    case "pair": {
      const { clue, other, shared, mines } = reason;
      const besides = mines.length > 0 ? `, given its ${minesAt(mines)}` : "";
      return `${named(other)} needs ${count(shared, "mine")} in the cells it shares with ` +
        `${named(clue)}, which has room for no more${besides}`;
    }
    case "search":
      return `no arrangement ${safe.length > 0 ? "with" : "without"} a mine there fits ` +
        listed(reason.clues.map(named), Infinity);
  }
}

/** A deduction as one sentence. */
export function deductionInWords(deduction: Deduction): string {
  const { safe, mines } = deduction;
  const findings = [
    safe.length > 0 && `${cells(safe)} ${safe.length === 1 ? "is" : "are"} safe`,
    mines.length > 0 && `${cells(mines)} ${mines.length === 1 ? "is a mine" : "are mines"}`,
  ];
  return `${findings.filter(Boolean).join(", and ")}: ${grounds(deduction)}.`;
}

/** A solution's deductions, a line each, with the moves of its walk between them. */
export function* explanation(
  { noGuess, path }: FieldSolution,
  deductions: Iterable<WalkDeduction>,
): Generator<string> {
  let walked = 0;
  for (const deduction of deductions) {
    if (deduction.move !== null && deduction.move > walked) {
      yield `  Walk ${path!.slice(walked, walked = deduction.move)}.`;
    }
    yield deductionInWords(deduction);
  }
  if (noGuess) yield `  Walk ${path!.slice(walked)} to the exit.`;
  else if (noGuess === null) yield "The search for a further proof met its bound on work.";
  else yield "The counts prove no further step safe.";
}
