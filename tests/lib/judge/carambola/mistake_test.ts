import assert from "node:assert/strict";
import { characterMistake } from "../../../../lib/judge/mistake.ts";
import * as fc from "fast-check";
import { answerMistake, presentationMistake } from "../../../../lib/judge/carambola/mistake.ts";
import { judgeOutput } from "../../../../lib/judge/verdict.ts";
import { differenceLines } from "../../../../lib/reports/output_difference.ts";
import { lookWith } from "../../../../lib/terminal/style.ts";
import { displayWidth } from "../../../../lib/terminal/width.ts";
import { boardOf, walk } from "../../../support/carambola.ts";
import { mutationsOf, seeded } from "../../../support/fuzz.ts";
import { bytesOf, textOf } from "../../../support/tauler.ts";

const BOARDS = ["3 9 0 0 1 7", "4 4 0 0 1 2", "3 6 0 0 1 2"].map(boardOf);
const RIGHT = BOARDS.map((board) => walk(board).answer).join("");

function judged(got: string) {
  const verdict = judgeOutput(RIGHT, got);
  if (verdict === "AC") return verdict;
  if (verdict === "IC") return `IC ${characterMistake(got).code}`;
  const { code } = verdict === "PE" ? presentationMistake(RIGHT, got) : answerMistake(BOARDS, got);
  return `${verdict} ${code}`;
}

Deno.test("each kind of wrong output gets Jutge's verdict and its name", () => {
  const edits: [RegExp | string, string, string][] = [
    [/\n/g, "\r\n", "AC"],
    [/\n/g, "\r", "AC"],
    ["si", "sí", "IC invalid-character"],
    [/^/, "\ufeff", "IC invalid-character"],
    ["si", "SI", "PE letter-case"],
    ["si", "si ", "PE trailing-space"],
    [/\n$/, "", "PE blank-line"],
    [/\n\n$/, "", "PE blank-line"],
    [/^/, "\n", "PE blank-line"],
    [": si", ":\tsi", "PE spacing"],
    [/.*/s, "", "WA no-output"],
    [/: no.*/s, "", "WA stops-early"],
    [/$/, ": no\n", "WA extra-output"],
    [": si", " : si", "WA result-format"],
    ["si", "no", "WA wrong-score"],
    ["(0,4)(2,6)", "(4,0)(6,2)", "WA swapped-coordinates"],
    ["\n: no", "\n(3,3): no", "WA corner-listed"],
    ["(2,4)", "", "WA fourth-cushion"],
    ["(2,6)", "(2,6)(1,7)", "WA extra-cushion"],
    ["(2,6)", "", "WA missing-cushion"],
    ["(2,6)", "(3,7)", "WA wrong-cushion"],
    ["=...=....", "=...=...", "WA table-shape"],
    ["=...=....", "....=....", "WA path"],
    ["...B", "...=", "WA white-ball"],
    [".=b.", ".=..", "WA red-ball"],
  ];
  for (const [from, to, expected] of edits) {
    assert.equal(judged(RIGHT.replace(from, to)), expected, `${from} to ${to}`);
  }
});

Deno.test("any output gets a verdict, and a comparison that fits and cannot steer a terminal", () => {
  return fc.assert(
    fc.property(mutationsOf(bytesOf(RIGHT)), (bytes) => {
      const got = textOf(bytes);
      const lines = differenceLines({ expected: RIGHT, got }, lookWith(false, false), 60);
      assert.equal(judged(got) === "AC", lines.length === 0);
      assert.ok(lines.every((line) => displayWidth(line) < 60 && !/\p{Cc}/u.test(line)));
    }),
    seeded(1000),
  );
});

Deno.test("a difference far into a large table is brought into view and marked", () => {
  const row = `${".".repeat(300)}\n`;
  const got = `${row.repeat(100)}${".".repeat(200)}x${row.slice(201)}${row.repeat(99)}`;
  const lines = differenceLines({ expected: row.repeat(200), got }, lookWith(false, false), 80);
  assert.equal(lines[0], "First difference: line 101, column 201");
  const at = lines.findIndex((line) => line.startsWith("  101"));
  assert.equal(lines[at + 1].lastIndexOf("^"), lines[at].indexOf("x"));
  assert.ok(lines.length < 24);
});
