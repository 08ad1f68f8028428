import assert from "node:assert/strict";
import { assertReads, opened, text, WINDING_ROWS } from "../../../support/maze_files.ts";

const digits = (row: string) => [...row].map((tile) => tile === "#" ? 1 : 0);
const LIST = `[${WINDING_ROWS.map((row) => `[${digits(row).join(", ")}]`).join(",\n ")}]`;
const READ = { format: "matrix", rows: WINDING_ROWS };

Deno.test("a list of lists may be printed among a title, a size and its ends", async () => {
  const files = [
    text("7 9", "1 1", "5 7", LIST),
    text("Maze:", LIST.replaceAll(",", ""), "Start: (1, 1)", "End: (5, 7)"),
    text(`maze = ${LIST}`, "", "start = (1, 1)", "goal = (5, 7)"),
  ];
  for (const file of files) await assertReads(file, READ);
});

Deno.test("a list of lists must agree with the size above it", async () => {
  assert.equal((await opened(text("8 9", LIST))).rows, null);
});

Deno.test("a list of lists in a program is no maze file", async () => {
  for (const file of [text("import sys", `maze = ${LIST}`), text(`m = ${LIST}`, "solve(m)")]) {
    assert.deepEqual((await opened(file)).problems, ["unknown-format"]);
  }
});

Deno.test("ends that would only change places are taken as row and column", async () => {
  const rows = ["#####", "#..E#", "#.#.#", "#S#.#", "#####"];
  const file = text("3 1", "1 3", ...rows.map((row) => row.replace(/[SE]/, ".")));
  assert.match((await assertReads(file, { format: "grid", rows })).notes, /as row,column from 0/);
});
