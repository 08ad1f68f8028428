import assert from "node:assert/strict";
import type { Deduction } from "../../../lib/minefield/deduce/reason.ts";
import { deductionInWords } from "../../../lib/reports/field_explanation.ts";

const [ONE, THREE] = [{ at: [1, 0], count: 1 }, { at: [2, 0], count: 3 }] as const;

Deno.test("each kind of deduction reads as a sentence", () => {
  const cases: [Deduction, string][] = [
    [
      {
        safe: [[0, 1], [1, 1]],
        mines: [],
        reason: { kind: "satisfied", clue: ONE, mines: [[2, 1]] },
      },
      "(0,1) and (1,1) are safe: the 1 at (1,0) has its mine at (2,1).",
    ],
    [
      { safe: [], mines: [[2, 1]], reason: { kind: "full", clue: ONE } },
      "(2,1) is a mine: the 1 at (1,0) has only 1 neighbour not proved safe.",
    ],
    [
      {
        safe: [[0, 1]],
        mines: [[3, 0], [3, 1]],
        reason: { kind: "pair", clue: ONE, other: THREE, shared: 1, mines: [] },
      },
      "(0,1) is safe, and (3,0) and (3,1) are mines: the 3 at (2,0) needs 1 mine in the cells " +
      "it shares with the 1 at (1,0), which has room for no more.",
    ],
    [
      { safe: [[0, 1]], mines: [], reason: { kind: "search", clues: [ONE, THREE] } },
      "(0,1) is safe: no arrangement with a mine there fits the 1 at (1,0) and the 3 at (2,0).",
    ],
  ];
  for (const [deduction, words] of cases) assert.equal(deductionInWords(deduction), words);
});
