// Grids with too little shape to go by, in which custom has to decide.
import assert from "node:assert/strict";
import { assertReads, opened, text } from "../../../support/maze_files.ts";

/** Asserts that rows read as themselves, when drawn in other symbols for `#.SE` under a header. */
async function assertDrawn(symbols: string, rows: string[], header: string[] = []) {
  const drawn = rows.map((row) => row.replace(/./g, (tile) => symbols["#.SE".indexOf(tile)]));
  const format = symbols.startsWith("10") ? "matrix" : "grid";
  await assertReads(text(...header, ...drawn), { format, rows });
}

Deno.test("a wall round a single row makes a corridor of it", async () => {
  for (const symbols of ["#.SX", "W.P@", "#.*@", "O.SE", "10SE"]) {
    await assertDrawn(symbols, ["#####", "#S.E#", "#####"]);
  }
  await assertDrawn("102", ["######", "#S...#", "######"]);
});

Deno.test("a straight corridor has a tile for each character", async () => {
  await assertDrawn("# AB", ["#########", "S.......E", "#########"]);
  await assertDrawn("# AB", ["########", "S......E", "########"]);
});

Deno.test("P may have several goals of @", async () => {
  await assertDrawn("* P@", ["#######", "#S..#E#", "#.#...#", "#E..#.#", "#######"]);
});

Deno.test("an indent is left out before walls of *, though * and @ may be ends", async () => {
  const rows = ["#######", "#S#...#", "#...#E#", "#######"];
  await assertReads(text("  *******", "  *P*   *", "  *   *@*", "  *******"), {
    format: "grid",
    rows,
  });
});

Deno.test("O is wall on dots, where nothing else could be", async () => {
  await assertDrawn("O.SE", ["S..", ".#.", "..E"]);
  await assertDrawn("O.SE", [".#..", "#...", "..#.", "...."]);
  await assertDrawn("O.AB", ["S..#...", ".#.#.#.", ".#...#E"]);
});

Deno.test("a single 1 is an obstacle, and no goal for a letter", async () => {
  await assertDrawn("10A", ["S....", "...#.", "....."]);
});

Deno.test("a start in a corner is on the floor that goes round", async () => {
  await assertDrawn("10S", ["S......", "######.", ".....#.", ".#####.", "......."]);
  await assertDrawn("10S", ["S.......", "...####.", "........"]);
  await assertDrawn("10SE", ["E#..E....", ".#S######", ".#.......", ".#######.", "........."]);
});

Deno.test("a short wall from one end to the other is no corridor", async () => {
  await assertDrawn("10SE", ["S......", "####E..", ".......", "......."]);
});

Deno.test("numbers above a few obstacles are headers", async () => {
  await assertDrawn("# SE", ["S....", "#....", "....E"], ["5 3", "3"]);
  await assertDrawn("# SE", ["S#.....", "##.#...", ".....E."], ["1", "7 3"]);
});

Deno.test("the mazes of one file of digits may differ in width", async () => {
  const narrow = ["11111", "12031", "11111"];
  const wide = ["1111111", "1201031", "1001001", "1000001", "1111111"];
  for (const mazes of [[narrow, wide], [wide, narrow]]) {
    const { levels, problems } = await opened(text(...mazes[0], "", ...mazes[1]));
    assert.deepEqual(problems, []);
    assert.deepEqual(levels.map(({ maze }) => maze?.height), mazes.map(({ length }) => length));
  }
});

Deno.test("a last row with one wall of 0 on spaces is no header", async () => {
  const rows = [
    "s0 0   0 ",
    " 0 000 0 ",
    " 0     0 ",
    " 0 000000",
    "         ",
    " 000 000 ",
    "       0 ",
  ];
  const expected = rows.map((row) => row.replace(/0/g, "#").replace(/ /g, ".").replace("s", "S"));
  assert.deepEqual((await opened(text(...rows))).rows, expected);
});

Deno.test("a single # is wall, though a drawn route is commoner", async () => {
  await assertReads(text("S+#", "O++", "OOE"), { format: "grid", rows: ["S.#", "...", "..E"] });
});

Deno.test("a route of one X is no rival to the goal", async () => {
  await assertReads(text("#####", "#.DX#", "#.#S#", "#####"), {
    format: "grid",
    rows: ["#####", "#.E.#", "#.#S#", "#####"],
  });
});

Deno.test("a few tiles may be two characters wide, unless the floor is dots", async () => {
  await assertReads(text("##########", "##S-----##", "######--##", "##----E-##", "##########"), {
    format: "grid",
    rows: ["#####", "#S..#", "###.#", "#..E#", "#####"],
  });
  await assertDrawn("#.SE", ["##########", "##S.....##", "######..##", "##....E.##", "##########"]);
});

Deno.test("a last row may hold nothing but several goals", async () => {
  await assertDrawn("# se", ["S..#...", ".###.#.", ".....#.", "######.", "..E...E"]);
});

Deno.test("a capital is the goal, rather than its small letter", async () => {
  assert.deepEqual((await opened(text("_Xx#___", "##S###_", "_______"))).rows![0], ".E.#...");
});

Deno.test("a first row may hold nothing but the start and one of several goals", async () => {
  await assertDrawn("# PE", [
    "S....E..",
    "#######.",
    "#######.",
    "####.##.",
    "####E##.",
    "####...E",
  ]);
});

Deno.test("walls of 0 with spaces between their tiles may have small letters for ends", async () => {
  const rows = ["#S#####", "#.....#", "#.#.###", "#.....#", "#####E#"];
  const spaced = rows.map((row) => [...row].map((tile) => "0 ab"["#.SE".indexOf(tile)]).join(" "));
  await assertReads(text(...spaced), { format: "grid", rows });
});
