// What people write round a maze, and drawings that leave things out.
import assert from "node:assert/strict";
import { readMazes } from "../../../../formats/maze/read.ts";
import { validateMazes } from "../../../../lib/maze/validate.ts";
import { assertReads, opened, text, WINDING_ROWS as ROWS } from "../../../support/maze_files.ts";
import { bytesOf } from "../../../support/tauler.ts";

const GRID = { format: "grid", rows: ROWS };
const drawn = (symbols: string, rows = ROWS) =>
  rows.map((row) => row.replace(/[#.SE]/g, (tile) => symbols["#.SE".indexOf(tile)]));
const SWAPPED = drawn("#.ES");

Deno.test("stray lines and remarks in the maze's own symbols are no part of it", async () => {
  for (const [top, second, ...rest] of [ROWS, drawn("# SE")]) {
    const rows = [top, second, ...rest];
    for (
      const lines of [
        ["#", "S", "E", ...rows],
        ["7 9", "#.SE", ...rows],
        [".", "", ...rows],
        [...rows, "EOF"],
        [...rows, "", "RRDDLLDDRRRRUUUURRDDDD"],
        [...rows, "", "Route:", "{1,1} - {1,2} - {1,3} - {2,3}", "{3,3} - {3,2} - {3,1} - {4,1}"],
        [`${top}   # is the wall`, `${second}   S is where to start`, ...rest],
        ["7 9", ...rows.flatMap((row) => [row, ""])],
        rows.map((row) => `[${row}]`),
      ]
    ) await assertReads(text(...lines), GRID);
  }
});

Deno.test("a last row that is cut short is still damage", async () => {
  const { problems } = await opened(text(...ROWS.slice(0, 5), "#.."));
  assert.deepEqual(problems, ["row-length 6:4"]);
});

Deno.test("a file's own legend overrules custom", async () => {
  await assertReads(text(...SWAPPED, "", "E = entrada", "S = salida"), GRID);
  await assertReads(text(...ROWS.with(2, "~~~.#.~.#"), "", "~: wall of water"), GRID);
});

Deno.test("a word or an arrow outside a door says which end it is", async () => {
  const doors = ROWS.with(1, "E...#...#").with(5, "#.....#.S");
  for (const [exit, entrance] of [["<- ", " <-"], ["Out", " Start"]]) {
    const lines = drawn("#   ", doors)
      .map((row, y) => `${y === 1 ? exit : "   "}${row}${y === 5 ? entrance : ""}`);
    await assertReads(text(...lines), { format: "grid", rows: doors });
  }
  const upward = ROWS.with(0, "#E#######").with(1, "#...#...#").with(5, "#.....#.#")
    .with(6, "#######S#");
  await assertReads(text("Exit", ...drawn("#   ", upward)), { format: "grid", rows: upward });
});

Deno.test("rows that were drawn by eye are filled out with wall, which a check reports", async () => {
  const rows = ["#######", "#S.#..##", "##.#.#", "#..#..#", "#.###.#", "#....E##", "#######"];
  const content = text(...rows);
  assert.deepEqual((await opened(content)).rows, rows.map((row) => row.padEnd(8, "#")));
  const [{ severity, code }] = validateMazes(await readMazes(bytesOf(content)));
  assert.deepEqual([severity, code], ["error", "row-length"]);
});

const POSTS = [
  "+---+---+---+---+",
  "| S     |       |",
  "+---+   +   +   +",
  "|       |   |   |",
  "+   +---+   +   +",
  "|           | E |",
  "+---+---+---+---+",
];

Deno.test("walls meet where a drawing has no posts", async () => {
  const narrow = POSTS.map((row) => row.replace(/(.).(.)./g, "$1$2"));
  for (const lines of [POSTS, narrow]) {
    await assertReads(text(...lines).replaceAll("+", " "), GRID);
  }
});

Deno.test("a drawing of posts may have any marks, and dots for its floor", async () => {
  const marked = (start: string, goal: string) =>
    text(...POSTS).replace(/[SE]/g, (end) => end === "S" ? start : goal);
  await assertReads(marked("*", "X"), GRID);
  await assertReads(marked("1", "2"), GRID);
  await assertReads(marked("S", "E").replace(/(?<=^\|.(.{4})*) /gm, "."), GRID);
  await assertReads(marked("E", "S"), { ...GRID, file: "laberinto1.txt" });
});

Deno.test("lines that stray from their posts all over are wall tiles", async () => {
  const lines = ["+--+--+--+", "|S  |    |", "+   +-+  +", "|    |  E|", "+--+--+--+"];
  const rows = lines.map((line) => line.replace(/[-+|]/g, "#").replaceAll(" ", "."));
  await assertReads(text(...lines), { format: "grid", rows });
});

Deno.test("level walls, upright walls and corners may each have a symbol", async () => {
  const narrow = POSTS.map((row) => row.replace(/(.).(.)./g, "$1$2"));
  for (const symbols of ["##+", "#X#", "-#+", "_|+", "-!:", "HVo"]) {
    const lines = narrow.map((row) =>
      row.replace(/[-|+]/g, (line) => symbols["-|+".indexOf(line)])
    );
    await assertReads(text(...lines), GRID);
  }
});

Deno.test("what lies in runs inside a bare frame is wall, unless it is a route", async () => {
  const room = (
    ...inside: string[]
  ) => ["############", ...inside.map((row) => `#${row}#`), "############"];
  const empty = "..........";
  const walled = room("S..X......", "...X..XXX.", "...X......", empty, empty, empty, ".........E");
  const rows = walled.map((row) => row.replaceAll("X", "#"));
  for (const wall of "X*=") {
    await assertReads(text(...walled).replaceAll("X", wall), { ...GRID, rows });
  }
  const branched = room("S.........", "XXXXXXX...", "...X......", "..XXXXXXXE", empty);
  await assertReads(text(...branched), {
    ...GRID,
    rows: branched.map((row) => row.replaceAll("X", "#")),
  });
  const solved = room("SXXXXXXXXE", empty, empty, empty, empty, empty, empty);
  await assertReads(text(...solved), {
    ...GRID,
    rows: solved.map((row) => row.replaceAll("X", ".")),
  });
});

Deno.test("blocks of X that no end touches may be a second wall", async () => {
  const open = Array(4).fill("..........");
  const rows = ["S.........", ".###..XXX.", ".###..XXX.", ...open, ".###......", ".........E"];
  assert.deepEqual((await opened(text(...rows))).problems, ["ambiguous-legend 1:1"]);
});

Deno.test("the header of a drawing may count its characters", async () => {
  await assertReads(text("7 17", ...POSTS).replace("S", "D").replace("E", "A"), GRID);
});

Deno.test("a drawn route is floor, however much of the floor or of a row it takes", async () => {
  for (
    const lines of [
      ["SXOO___", "_XXX_X_", "_____X_", "XXXXXX_", "OOOOOOE"],
      ["XXXXXXXX", "X......X", "X.SooooE", "X......X", "X......X", "XXXXXXXX"],
      ["S++#", "##+# ###", " #+#   #", " #++++++", " ######+", "       E"],
    ]
  ) {
    const rows = lines.map((line) =>
      line.replace(/[^#XSE]/g, ".").replaceAll("X", "#").padEnd(lines[1].length, ".")
    );
    await assertReads(text(...lines), { format: "grid", rows });
  }
});

Deno.test("beyond an open edge, a line with only a few marks is a row", async () => {
  const lastRowIn = async (...lines: string[]) => (await opened(text(...lines))).rows!.at(-1);
  assert.equal(
    await lastRowIn("S", " ###", " #", " # ###", "   #", " ### ##", "    $ E"),
    "......E",
  );
  assert.equal(await lastRowIn("S     ", "###   ", "#     ", "     M", "   M T"), ".....E");
  assert.equal(await lastRowIn("D #   ", " !# ##", " #   #", "      ", "  !  A"), ".....E");
  const walled = ["R      ", "%%%%%% ", "   %T  ", " % % %%", " %   % ", " %%%%% "];
  assert.equal(await lastRowIn(...walled, "T     C"), "......E");
});
