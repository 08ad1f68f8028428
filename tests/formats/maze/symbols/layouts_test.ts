// Which lines of a file are rows, and where one maze ends and the next begins.
import assert from "node:assert/strict";
import { generateMaze } from "../../../../lib/maze/generate.ts";
import {
  assertReads,
  opened,
  rowsOf,
  text,
  WINDING_ROWS as ROWS,
} from "../../../support/maze_files.ts";

const drawn = (symbols: ArrayLike<string>, between = "", rows = ROWS) =>
  rows.map((row) => [...row].map((tile) => symbols["#.SE".indexOf(tile)]).join(between));
const CSV = drawn("1023", ",");

async function mazesIn(...lines: string[]) {
  const { levels, problems } = await opened(text(...lines));
  assert.deepEqual(problems, []);
  return levels.map(({ maze }) => rowsOf(maze!));
}

Deno.test("a comment over a matrix is no row, even if it has a number in it", async () => {
  for (const comment of ["# level 1", "# 1 is wall"]) {
    await assertReads(text(comment, ...CSV), { format: "matrix", rows: ROWS });
  }
});

Deno.test("a small matrix may have more captions than rows", async () => {
  const rows = ["#####", "#S#E#", "#...#", "#####"];
  const lines = ["[size]", "4 5", "[start]", "1 1", "[end]", "1 3", ...drawn("1000", ",", rows)];
  await assertReads(text(...lines), { format: "matrix", rows });
});

Deno.test("a size is a header even where it is as wide as the rows", async () => {
  const rows = ["S..", "##.", "E.."];
  const level = (name: string) => [name, "3 3", ...rows, ""];
  assert.deepEqual(await mazesIn(...level("Level 1:"), ...level("Level 2:")), [rows, rows]);
});

Deno.test("a header shows that the indent of an open maze is a margin", async () => {
  const rows = ["S..#.", ".#...", "...#E"];
  const lines = drawn("# SE", "", rows).map((row) => `  ${row}`);
  await assertReads(text("3 5", ...lines), { format: "grid", rows });
});

Deno.test("the last row of an open maze is kept, though it has little but goals", async () => {
  const rows = ["S#.......", ".###.###.", ".#...#.#.", ".#.###.#.", ".#.#.#...", ".#.#.#.##"];
  rows.push("...#E...E");
  await assertReads(text(...drawn("# SE", "", rows)), { format: "grid", rows });
});

Deno.test("open mazes are parted by their titles, or by a blank line between equal halves", async () => {
  const [wide, narrow] = [["S.#...", "..#.#.", "....#E"], ["S.#.", "....", ".#.E"]];
  assert.deepEqual(await mazesIn("Maze one", ...wide, "Maze two", ...narrow), [wide, narrow]);
  const field = ["..#...#", "#...#..", "..#....", ".#...#."];
  const bits = drawn("10", " ", field);
  assert.deepEqual(await mazesIn(...bits, "", ...bits), [field, field]);
});

Deno.test("each of several printed lists has its own title, size and ends", async () => {
  const list = `[${drawn("1000", ", ").map((row) => `[${row}]`).join(",\n ")}]`;
  const swapped = drawn("#.ES");
  assert.deepEqual(
    await mazesIn("One", "7 9", list, "1 1", "5 7", "", "Two", "7 9", list, "5 7", "1 1"),
    [ROWS, swapped],
  );
});

Deno.test("two walled rooms whose sizes would fit two tables of walls are two mazes", async () => {
  const first = ["#######", "#..#..#", "#.....#", "#.#.#.#", "#.....#", "#######"];
  const second = ["######", "#....#", "#.##.#", "#....#", "#.#..#", "#....#", "######"];
  const [above, below] = [first, second].map((rows) => drawn("10", " ", rows));
  assert.deepEqual(await mazesIn(...above, "", ...below), [first, second]);
});

Deno.test("tiles may be two characters wide on any floor", async () => {
  for (const tiles of [["##", "..", "S.", ".E"], ["██", "░░", "SS", "EE"]]) {
    await assertReads(text(...drawn(tiles)), { format: "grid", rows: ROWS });
  }
});

Deno.test("a top or bottom wall that is a tile out is read with a warning", async () => {
  for (const lines of [ROWS.with(0, "#".repeat(10)), CSV.with(6, "1,1,1,1,1,1,1,1")]) {
    const { rows, diagnostics } = await opened(text(...lines));
    assert.deepEqual(rows, ROWS);
    assert.deepEqual(diagnostics.map(({ severity, code }) => [severity, code]), [
      ["warning", "row-length"],
    ]);
  }
});

Deno.test("rows may be numbered in words", async () => {
  const numbered = (rows: string[]) => text(...rows.map((row, y) => `Row ${y}: ${row}`));
  await assertReads(numbered(ROWS), { format: "grid", rows: ROWS });
  await assertReads(numbered(CSV), { format: "matrix", rows: ROWS });
});

Deno.test("a maze that has lost its line ends is not taken for one long corridor", async () => {
  for (const line of [ROWS.join("/"), drawn("1023").join(""), `[${CSV.join(";")}]`]) {
    assert.deepEqual((await opened(line)).problems, ["unknown-format"]);
  }
});

Deno.test("the numbers of the ends may have an arrow between them, or words after them", async () => {
  for (const above of [["(1,1) -> (5,7)"], ["7 9 rows and columns", "1 1 start", "5 7 end"]]) {
    await assertReads(text(...above, ...drawn("#...")), { format: "grid", rows: ROWS });
  }
});

Deno.test("a map of dots with P and @ is a grid, unless it keeps to the classic header", async () => {
  const map = drawn("#.P@");
  await assertReads(text(...map), { format: "grid", rows: ROWS });
  await assertReads(text("7 9", ...map), { format: "grid", rows: ROWS });
  await assertReads(text("9 7", ...map), { format: "laberintos", rows: ROWS });
  const { format, rows } = await opened(text("9 7", ...map.with(3, "#.k.#.#.#")));
  assert.deepEqual([format, rows], ["grid", ROWS]);
});

Deno.test("a drawing whose lines are out of step is read as it is drawn", async () => {
  const lines = ["+--+--+--+", "|S    |  |", "+--+  +  +", "|      | |", "+  +--+  +"];
  lines.push("|  |    E|", "+--+--+--+");
  const rows = lines.map((line) => line.replace(/[-+|]/g, "#").replaceAll(" ", "."));
  await assertReads(text(...lines), { format: "grid", rows });
  const named = await opened(text(...lines), { from: "micromouse" });
  assert.deepEqual(named.problems, ["bad-character 4:8"]);
  const contest = await opened(text(...lines).replaceAll("+", "o"));
  assert.deepEqual(contest.problems, ["bad-character 4:8"]);
});

Deno.test("letters that fill a wall from post to post are wall", async () => {
  const lines = ["+--+--+--+", "|p    |  |", "+LL+  +  +", "|        |", "+  +LL+  +"];
  await assertReads(text(...lines, "|  |    g|", "+--+--+--+"), {
    format: "grid",
    rows: ["#######", "#S..#.#", "###.#.#", "#.....#", "#.###.#", "#.#..E#", "#######"],
  });
});

Deno.test("a line of settings under hexadecimal rows is no row", async () => {
  await assertReads(text("D3", "D6", "", "SEED: 42", "ENTRY: 0,0", "EXIT: 0,1"), {
    format: "hex",
    rows: ["#####", "#S..#", "###.#", "#E..#", "#####"],
  });
});

Deno.test("an object that gives its maze both as a text and as numbers holds one maze", async () => {
  const grid = drawn("1000").map((row) => [...row].map(Number));
  const json = JSON.stringify({ maze: ROWS.join("\n"), grid, start: [1, 1], end: [5, 7] });
  await assertReads(json, { format: "matrix", rows: ROWS });
});

const POSTS = ["+--+--+--+", "|     |  |", "+--+  +  +", "|        |", "+--+--+--+"];
const CELLS = ["#######", "#S..#.#", "###.#.#", "#....E#", "#######"];

Deno.test("the labelled ends of a line drawing count its cells", async () => {
  await assertReads(text(...POSTS, "Start: (0,0)", "End: (1,2)"), { format: "grid", rows: CELLS });
});

Deno.test("two line drawings need no blank line between them", async () => {
  const marked = POSTS.with(1, "|o    |  |").with(3, "|       x|");
  assert.deepEqual(await mazesIn(...marked, ...marked), [CELLS, CELLS]);
});

Deno.test("a limit above a maze is no size, and a count may come before the size", async () => {
  for (const header of ["100", "2 7 9"]) {
    await assertReads(text(header, ...ROWS), { format: "grid", rows: ROWS });
  }
});

Deno.test("letters over the columns are left out", async () => {
  const lines = ["  ABCDEFGHI", ...ROWS.map((row, y) => `${y + 1} ${row}`)];
  await assertReads(text(...lines), { format: "grid", rows: ROWS });
});

Deno.test("a thick top wall is kept over a floor so wide that walls are rare", async () => {
  const [wall, floor] = ["#".repeat(90), `#${".".repeat(88)}#`];
  const rows = [wall, wall, wall, floor.replace("..", "SE"), ...Array(120).fill(floor), wall];
  await assertReads(text(...drawn("W.SE", "", rows)), { format: "grid", rows });
});

Deno.test("a letter labels an end above a matrix too", async () => {
  for (const between of ["", ","]) {
    const lines = ["S 1 1", "E 5 7", ...drawn("1000", between)];
    await assertReads(text(...lines), { format: "matrix", rows: ROWS });
  }
});

Deno.test("a row is kept though its wall is of a letter with few tiles", async () => {
  await assertReads(text("Ew.", ".wS", "..."), { format: "grid", rows: ["E#.", ".#S", "..."] });
});

Deno.test("walls of -1 with a drawn route between them are a matrix", async () => {
  const routed = drawn(["-1", "0", "2", "3"], " ").with(1, "-1 2 * * -1 0 0 0 -1");
  await assertReads(text(...routed), { format: "matrix", rows: ROWS });
});

Deno.test("a size in 0 and 1 parts two mazes, though it is as wide as the first", async () => {
  const small = ["#S###", "#.#.#", "#.#.#", "#...#", "###E#"];
  const large = ["#S#########", ...Array(9).fill("#.........#"), "#########E#"];
  const [first, second] = [small, large].map((rows) => drawn("%0SE", "", rows));
  assert.deepEqual(await mazesIn("5 5", ...first, "", "11 11", ...second), [small, large]);
});

Deno.test("small letters that lie only in the lines of a plan are wall", async () => {
  const plan = ["+---a----+", "| S   |  |", "|     b  |", "+-b-  |  |", "|       E|", "+--------+"];
  const rows = plan.map((line) => line.replace(/[-+|ab]/g, "#").replaceAll(" ", "."));
  await assertReads(text(...plan), { format: "grid", rows });
});

Deno.test("a heading in capitals parts two drawings", async () => {
  const marked = POSTS.with(1, "|o    |  |").with(3, "|       x|");
  assert.deepEqual(await mazesIn(...marked, "", "BFS:", ...marked), [CELLS, CELLS]);
});

Deno.test("a row of digits with a mark of x is no size", async () => {
  const { levels } = await opened(text("11x1", "11x1", "11x1", "10x1", "11x1"), { from: "matrix" });
  assert.deepEqual(levels.map(({ maze }) => maze?.height), [5]);
});

Deno.test("two walls far apart are not tiles with spaces between", async () => {
  const rows = Array(4).fill("#........#");
  assert.deepEqual((await opened(text(...drawn("# ", "", rows)))).rows?.[1], rows[1]);
});

Deno.test("a Z after the last tile is left out, and any other symbol there is an error", async () => {
  const ending = (last: string) => opened(text(...drawn("XOSE").with(6, `XXXXXXXXX${last}`)));
  const { rows, problems } = await ending("Z");
  assert.deepEqual([rows, problems], [ROWS, ["row-length 7:10"]]);
  assert.equal((await ending("O")).diagnostics[0].severity, "error");
});

Deno.test("a bare corridor that is a tile out is read with a warning", async () => {
  const rows = ["#######", "#S.#..#", "#.....#", "#.#.#E#", "#######"];
  for (const corridor of ["#    #", "#      #"]) {
    const file = await opened(text(...rows.with(2, corridor)).replaceAll(".", " "));
    assert.deepEqual([file.rows, file.diagnostics[0].severity], [rows, "warning"]);
  }
});

Deno.test("wall fills out many uneven rows, even where the edge is open", async () => {
  const { rows } = await opened(text("S.#..", "#...#.", "..#..", ".##.#.", "....#", "##...E"));
  assert.deepEqual(rows, ["S.#..#", "#...#.", "..#..#", ".##.#.", "....##", "##...E"]);
});

Deno.test("spaces that bring all rows to one length are floor", async () => {
  await assertReads(text("S# ", "+# ", "++E"), {
    format: "grid",
    rows: ["S#.", ".#.", "..E"],
  });
});

Deno.test("a long text of many different words is no matrix", async () => {
  const word = (n: number) => `QU${(1000 + n).toString(26).toUpperCase()}`;
  const line = (y: number) => Array.from({ length: 9 + y % 3 }, (_, x) => word(12 * y + x));
  const lines = Array.from({ length: 150 }, (_, y) => line(y).join(" "));
  assert.deepEqual((await opened(text(...lines))).problems, ["unknown-format"]);
});

Deno.test("comments that name the symbols are no level", async () => {
  const rows = ["####S####", "#.......#", "#.#####.#", "#.......#", "####E####"];
  const key = ["# E Empty", "# W Wall", "# S Start", "# F Finish", ""];
  assert.deepEqual(await mazesIn(...key, ...drawn("WESF", "", rows)), [rows]);
});

Deno.test("a size that its rows agree with shows them to be a maze, however small", async () => {
  assert.deepEqual(await mazesIn("2 2", "0 1", "0 0"), [[".#", ".."]]);
  assert.deepEqual(await mazesIn("; one", "2 2", "S #", "# G"), [["S#", "#E"]]);
  assert.deepEqual(await mazesIn("1", "3", "A*B", "2", "2", "A*", ".B"), [["S#E"], ["S#", ".E"]]);
  const lines = ["3,3", "1 0 0", "1 0 0", "1 0 1", "", "3,2", "0 0", "1 0", "0 1"];
  assert.deepEqual(await mazesIn(...lines), [["#..", "#..", "#.#"], ["..", "#.", ".#"]]);
});

Deno.test("a small maze is kept under a title like those of the others", async () => {
  const mazes = [["#.#.", "...."], ["..", ".#"]];
  const lines = ["Level 1", "1,0,1,0", "0,0,0,0", "", "Level 2", "0,0", "0,1"];
  assert.deepEqual(await mazesIn(...lines), mazes);
  const lists = ["Level 1", "[[1,0,1,0],", "[0,0,0,0]]", "", "Level 2", "[[0,0],", "[0,1]]"];
  assert.deepEqual(await mazesIn(...lists), mazes);
});

Deno.test("a count of the rows adds no columns to walls that take several bytes", async () => {
  const rows = ["#####", "#S..#", "###.#", "#...#", "#.###", "#..E#", "#####"];
  assert.deepEqual(await mazesIn("7", ...drawn("█ SE", "", rows)), [rows]);
});

Deno.test("under the titles of a series, a size that the rows belie is no row", async () => {
  const lines = ["Level 1", "3 3", "S..", ".#E", "", "Level 2", "3 3", "S#.", "..E"];
  assert.equal((await opened(text(...lines))).rows, null);
});

Deno.test("an open maze with many walls may have two characters a tile", async () => {
  const rows = ["S.#...#..", ".##.#.#.#", "....#....", ".##.##.#.", "..#....#E"];
  const doubled = rows.map((row) => row.replace(/./g, (tile) => tile + (tile === "#" ? "#" : ".")));
  assert.deepEqual(await mazesIn(...doubled), [rows]);
});

Deno.test("a first row of letters and digits is no line that states an end", async () => {
  const rows = ["S...#", "..#.#", "#...E"];
  assert.deepEqual(await mazesIn("S o o 0 1", "0 0 1 0 1", "1 0 0 0 G"), [rows]);
  const near = ["SE#.", "...#", ".#.."];
  assert.deepEqual(await mazesIn(...drawn("10SE", " ", near)), [near]);
});

Deno.test("mazes of two widths on a floor of 0 are both read", async () => {
  const narrow = ["#####", "#S..#", "###.#", "#E..#", "#####"];
  const wide = ["#########", "#S#.....#", "#.###.###", "#...#...#", "###.###.#", "#......E#"];
  wide.push("#########");
  const lines = [...drawn("*0SE", "", wide), "", ...drawn("*0SE", "", narrow)];
  assert.deepEqual(await mazesIn(...lines), [wide, narrow]);
});

Deno.test("a game's board may have bays whose right halves are not typed", async () => {
  const top = ["XXXXXXXXXXXXX", "X.....X.....X", "X.XXX.X.XXX.X", "X...........X", "XXX.X.X.X.XXX"];
  const { levels } = await opened(text(...top, "  X.X.P.X.X", ...top.toReversed()));
  assert.equal(rowsOf(levels[0].maze!)[5], "..#.#.S.#.#..");
});

Deno.test("pairs of digits under a matrix are another maze, unless they are a route", async () => {
  const narrow = ["#.", "S#", ".#", ".E"];
  assert.deepEqual(await mazesIn(...CSV, "", ...drawn("1023", ",", narrow)), [ROWS, narrow]);
  assert.deepEqual(await mazesIn(...CSV, "", "1,1", "1,2", "1,3"), [ROWS]);
});

Deno.test("a row that spaces bring to full length is whole, and is not mended", async () => {
  const rows = ["#######", "#S.#..#", "#....#.", "#.#..E#", "#######"];
  await assertReads(text(...drawn("# SE", "", rows)), { format: "grid", rows });
});

Deno.test("a tile that is out of line among spaced tiles is an error", async () => {
  const { problems } = await opened(text(
    "# # # # # # #",
    "# S     #   #",
    "# # #  #    #",
    "#         E #",
    "# # # # # # #",
  ));
  assert.deepEqual(problems, ["row-length 3:8"]);
});

Deno.test("a backslash may join the lines of a list of lists", async () => {
  const { rows } = await opened(text("maze = [\\", "[2,0,1],\\", "[1,0,1],\\", "[1,0,3]]"));
  assert.deepEqual(rows, ["S.#", "#.#", "#.E"]);
});

Deno.test("a common E beside walls of W is empty floor", async () => {
  const rows = ["EEWEWWEW", "WEWWEEEW", "WEEWWWEE", "EEWWWEEE", "WWEWWWEW", "WEEEWWWE"];
  const { rows: read } = await opened(text(...rows));
  assert.deepEqual(read, rows.map((row) => row.replaceAll("W", "#").replaceAll("E", ".")));
});

Deno.test("a framed title, a compass and a prompt are no rows of a walled maze", async () => {
  const walled = ROWS.map((row) => row.replaceAll(".", " "));
  for (const title of ["### Maze 1 ###", "*** Maze ***", "# A Fun #", "    N"]) {
    await assertReads(text(title, ...walled, "  $"), { format: "grid", rows: ROWS });
  }
});

Deno.test("quoted rows may have a floor of spaces, and a comma after each", async () => {
  const rows = rowsOf(generateMaze({ seed: "1", size: { width: 15, height: 11 } }));
  const quoted = rows.map((row) => `"${row.replaceAll(".", " ")}",`);
  await assertReads(text(...quoted), { format: "grid", rows });
});

Deno.test("JSON may hold all the tiles in one text, with the size beside it", async () => {
  const flat = { width: ROWS[0].length, height: ROWS.length, maze: ROWS.join("") };
  assert.deepEqual((await opened(JSON.stringify(flat))).rows, ROWS);
});

Deno.test("a blank line in the very middle does not part a maze with one start", async () => {
  const [upper, lower] = [["S..#..", ".#.#..", ".#....", ".####."], [
    "......",
    ".#.##.",
    ".#..#.",
    "...#.E",
  ]];
  await assertReads(text(...upper, "", ...lower), { format: "grid", rows: [...upper, ...lower] });
});
