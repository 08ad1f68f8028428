import assert from "node:assert/strict";
import { assertReads, opened, rowsOf, text } from "../../../support/maze_files.ts";

const ROWS = ["#######", "#S..#.#", "#.#...#", "#.#.#E#", "#######"];
const GRID = { format: "grid", rows: ROWS };

/** The maze with other symbols for wall, floor, start and goal. */
const drawn = (...symbols: string[]) =>
  text(...ROWS.map((row) => row.replace(/./g, (letter) => symbols["#.SE".indexOf(letter)])));

for (
  const dialect of [
    "#.SE",
    "#.AB",
    "# AB",
    "█ AB",
    "* AB",
    "# SG",
    "#.SF",
    "# *@",
    "# SX",
    "#.xy",
    "% P.",
    "%-P.",
    "X SE",
    "*0SE",
    "@.SE",
    "0 SE",
    "1 SE",
    "⬛⬜SE",
    "#\u00a0AB",
  ]
) {
  Deno.test(`a grid drawn with "${dialect}" needs no legend`, async () => {
    await assertReads(drawn(...dialect), GRID);
  });
}

Deno.test("what was inferred is said, and what the legend gave is not", async () => {
  assert.equal((await opened(drawn(..."█ AB"))).notes, "█ is wall, A the start, B the goal");
  const legend = { wall: "█", start: "A", goal: "B" };
  assert.equal((await opened(drawn(..."█ AB"), { legend })).notes, "");
});

Deno.test("a header may give the sides in either order, on two lines, or one alone", async () => {
  for (const header of ["5 7", "7 5", "7x5", "5\n7", "5"]) {
    await assertReads(`${header}\n${drawn(..."#.AB")}`, GRID);
  }
});

Deno.test("a header's digits are not taken for walls where there are none", async () => {
  const rows = ["S", ...".".repeat(9), "E"];
  await assertReads(text("11 1", ...rows), { format: "grid", rows });
});

Deno.test("a header that the rows belie is an error", async () => {
  assert.deepEqual((await opened(`6 7\n${text(...ROWS)}`)).problems, ["row-count 1:1"]);
  assert.deepEqual((await opened(`5 9\n${text(...ROWS)}`)).problems, ["bad-header 1:1"]);
});

Deno.test("a title names the maze, and other text is passed over aloud", async () => {
  const file = await assertReads(`Week 3\n------\n${text(...ROWS)}\nFind the way out.\n`, GRID);
  assert.equal(file.levels[0].name, "Week 3");
  assert.match(file.notes, /line 2 and 1 other are not part of the maze/);
});

Deno.test("leading spaces are floor, and short rows are padded with it", async () => {
  await assertReads(text("###B#", "#", "  # #", "A####"), {
    format: "grid",
    rows: ["###E#", "#....", "..#.#", "S####"],
  });
  await assertReads(text("  #B", " A"), { format: "grid", rows: ["..#E", ".S.."] });
});

Deno.test("an indent before the west wall is a margin, and columns still point into the file", async () => {
  const { levels } = await assertReads(drawn(..."# SE").replace(/^(?=.)/gm, "    "), GRID);
  assert.deepEqual([levels[0].locate([1, 1]).line, levels[0].locate([1, 1]).column], [2, 6]);
});

Deno.test("a blank line is floor where a space is, unless closed borders adjoin it", async () => {
  await assertReads(text("#A###", "# # #", "", "### #", "###B#"), {
    format: "grid",
    rows: ["#S###", "#.#.#", ".....", "###.#", "###E#"],
  });
  for (const dialect of ["# AB", "#.SE"]) {
    const { levels, problems } = await opened(`${drawn(...dialect)}\n${drawn(...dialect)}`);
    assert.deepEqual([problems, levels.map(({ maze }) => rowsOf(maze!))], [[], [ROWS, ROWS]]);
  }
});

Deno.test("a blank line after every row is only spacing", async () => {
  await assertReads(drawn(..."# AB").replaceAll("\n", "\r\r\n"), GRID);
});

Deno.test("tiles may be two characters wide, or have spaces between them", async () => {
  const { levels } = await assertReads(drawn("##", "  ", "S ", " G"), GRID);
  assert.equal(levels[0].locate([5, 3]).column, 12);
  await assertReads(drawn("██", "::", "S:", ":G").replace("::", "  "), GRID);
  await assertReads(drawn("# ", ". ", "S ", "E "), GRID);
  await assertReads(drawn("# ", "  ", "S ", "E "), GRID);
});

Deno.test("a drawn solution is floor", async () => {
  for (const trail of "+X*") {
    const solved = drawn(..."# SE").replace("S  ", `S${trail}${trail}`);
    assert.match((await assertReads(solved, GRID)).notes, /goal, . floor/);
  }
});

Deno.test("in a Pac-Man layout ghosts and capsules are floor, and many dots are no goal", async () => {
  await assertReads(text("%%%%%%", "%PGo.%", "%%%%%%"), {
    format: "grid",
    rows: ["######", "#S..E#", "######"],
  });
  await assertReads(text("%%%%%%", "%PG..%", "%%%%%%"), {
    format: "grid",
    rows: ["######", "#S...#", "######"],
  });
});

Deno.test("a legend settles any symbols, and overrules the usual ones", async () => {
  await assertReads(drawn(..."ñq¿?"), {
    ...GRID,
    legend: { wall: "ñ", floor: "q", start: "¿", goal: "?" },
  });
  await assertReads(drawn(..."#.ES"), { ...GRID, legend: { start: "E", goal: "S" } });
  await assertReads(drawn(...".#SE"), { ...GRID, legend: { wall: ".", floor: "#" } });
  await assertReads(`7 5\n${drawn(..."#.@P")}`, { ...GRID, legend: { start: "@", goal: "P" } });
});

Deno.test("a ragged row, a slip and a second start are each reported", async () => {
  const damaged = (row: string) => opened(text(...ROWS.with(2, row)));
  assert.deepEqual((await damaged("#.#..#")).problems, ["row-length 3:7"]);
  assert.deepEqual((await damaged("#.#.q.#")).problems, ["bad-character 3:5"]);
  assert.deepEqual((await damaged("#.#S..#")).problems, ["many-starts 3:4"]);
});

Deno.test("short rows cannot be padded past the limit", async () => {
  const wide = `${"# ".repeat(10_000)}##\n${"#\n".repeat(20_000)}`;
  assert.deepEqual((await opened(wide)).problems, ["too-large 1:1"]);
});

Deno.test("a header as wide as the rows is a header, even over a maze with no walls", async () => {
  await assertReads(text("3 3", "A..", "...", "..B"), {
    format: "grid",
    rows: ["S..", "...", "..E"],
  });
  await assertReads(text("2 1", "A", "B"), { format: "grid", rows: ["S", "E"] });
});

Deno.test("of several lines of numbers, the one that counts the rows is the header", async () => {
  const { notes } = await assertReads(text("1 1", "3 4", "5 7", ...ROWS), GRID);
  assert.match(notes, /line 1 and 1 other are not part of the maze/);
});

Deno.test("a corridor down the west side is no margin", async () => {
  const rows = ["...#..E", ".###.##", ".#.....", ".#.###.", "...#S.."];
  await assertReads(text(...rows).replaceAll(".", " "), { format: "grid", rows });
  const { notes } = await assertReads(drawn(..."# SE").replace(/^#/gm, "  #"), GRID);
  assert.match(notes, /the indent is left out/);
});

Deno.test("a blank line between stubs of wall is floor", async () => {
  const rows = ["S#....", "..###.", "......", "...#..", "#....E"];
  await assertReads(text(...rows).replaceAll(".", " "), { format: "grid", rows });
});

Deno.test("floor does not pad a maze out to two rows that ran together", async () => {
  const { problems } = await opened(drawn(..."# SE").replace("#\n# # #E", "## # #E"));
  assert.deepEqual(problems, ["row-length 3:8"]);
});

Deno.test("floor does not pad a small file into a vast maze", async () => {
  const { problems } = await opened(`A${"#".repeat(16000)}\n# #${"\n".repeat(16000)}#B\n`);
  assert.deepEqual(problems, ["row-length 1:1"]);
});

Deno.test("a maze may be drawn in emoji", async () => {
  await assertReads(drawn("🧱", "⬜", "🚩", "🏁").replace("⬜", "🟩"), GRID);
});

Deno.test("where closed walls show the width, the odd row is the one error", async () => {
  const withRow = (row: string) =>
    `#########\n#S  #   #\n${row}\n#   # # #\n#     #E#\n#########\n`;
  const cases: [string, string[]][] = [
    ["█████B█\n█   █ ██ █   █\nA █████\n", ["row-length 2:8"]],
    [withRow("###  # # #"), ["row-length 3:10"]],
    [withRow("## # # #"), ["row-length 3:9"]],
    [`#${withRow("### # # #")}`, ["row-length 1:10"]],
    [`${withRow("### # # #").trimEnd()}#`, ["row-length 6:10"]],
    [withRow("### # #"), []],
  ];
  for (const [text, problems] of cases) assert.deepEqual((await opened(text)).problems, problems);
});
