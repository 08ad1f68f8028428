// Text that is drawn in the symbols of a maze, and mazes that must not be guessed at.
import assert from "node:assert/strict";
import { opened, text, WINDING_ROWS as ROWS } from "../../../support/maze_files.ts";

const framed = (wall: string, ...lines: string[]) => [
  wall.repeat(24),
  ...["", ...lines, ""].map((line) => `${wall}  ${line.padEnd(20)}${wall}`),
  wall.repeat(24),
];

Deno.test("banners, tables, trees and sketches are no mazes", async () => {
  for (
    const lines of [
      framed("#", "Welcome to my game", "Version 1.0"),
      framed("*", "GAME  OVER"),
      framed("#", "S C O R E"),
      framed("#", "1. Play", "2. Options", "3. Exit"),
      ["#".repeat(30), "# Sorts the lines of a file. #", "#".repeat(30), "import sys"],
      ["# Setup", "", "## A", "", "### B", "", "#### Steps"],
      ["┌──────┬───────┐", "│ Name │ Score │", "├──────┼───────┤", "│ Eve  │ 12    │"]
        .concat("│ Sam  │ 9     │", "└──────┴───────┘"),
      [".", "├── src", "│   ├── a.ts", "│   └── b.ts", "└── tests", "    └── a.ts"],
      ["  +---+", "  |   |", "  O   |", " /|\\  |", " / \\  |", "      |"],
    ]
  ) assert.deepEqual((await opened(text(...lines))).problems, ["unknown-format"], text(...lines));
});

Deno.test("a few lines of a long list of numbers are no maze", async () => {
  const remarks = Array(6).fill("# do not edit");
  const numbers = "1024 1328 7296 7305 7467 7468 7544 7545 7672 7673 11744 11776 11843 11844 42560";
  const { problems } = await opened(text(...remarks, "", "V10", ...numbers.split(" "), "END"));
  assert.deepEqual(problems, ["unknown-format"]);
});

Deno.test("a word or a tab in a row is damage, and no floor", async () => {
  const remark = ["S..#....   // top", "##.#.##.", "...#..#.", ".####.#.", "......#E"];
  const tabbed = ["#########", "#S\t#", "# ##### #", "#      E#", "#########"];
  for (const [lines, place] of [[remark, "1:12"], [tabbed, "2:3"]] as const) {
    const [first] = (await opened(text(...lines))).diagnostics;
    assert.equal(`${first.severity} ${first.line}:${first.column}`, `error ${place}`);
  }
});

Deno.test("where two lone letters suit the goal, neither is chosen", async () => {
  const rows = ROWS.with(1, "#A..#.F.#").with(5, "#..L..#G#");
  const { maze } = (await opened(text(...rows))).levels[0];
  assert.deepEqual([maze?.start, maze?.goals], [null, []]);
});

Deno.test("a small field is not turned inside out to join its ends", async () => {
  const { rows } = await opened(text("0100001", "0010000", "0111000", "1101110", "101S01E"));
  assert.deepEqual(rows, [".#....#", "..#....", ".###...", "##.###.", "#.#S.#E"]);
});

Deno.test("filling out uneven rows is worth a warning", async () => {
  const rows = ROWS.map((row, y) => y % 2 === 1 ? `${row}#` : row);
  const { warnings } = (await opened(text(...rows))).levels[0];
  assert.match(warnings![0], /wall fills out 4 short rows/);
});

Deno.test("a few obstacles of 0 on spaces are no list of numbers", async () => {
  const rows = ["S  0 ", "  0  ", "0   0", " 0   ", "   0 ", "  0 E"];
  const read = await opened(text("6 5", ...rows));
  assert.deepEqual(read.rows, rows.map((row) => row.replaceAll("0", "#").replaceAll(" ", ".")));
});

Deno.test("a column of moves, a list of pairs and a sparse table are no mazes", async () => {
  const table = ["0 0 2 0 0 0", "0 7 0 0 1 0", "0 0 0 0 0 0", "1 0 0 3 0 0", "0 0 0 0 0 5"];
  for (const lines of [[..."NSEEW"], ["0 1", "3 0", "1 2", "3 3", "0 3", "1 1"], table]) {
    assert.deepEqual((await opened(text(...lines))).problems, ["unknown-format"], text(...lines));
  }
});
