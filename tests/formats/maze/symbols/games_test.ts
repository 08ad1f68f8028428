// Levels with many kinds of thing in them, and ends that are marked in unusual ways.
import assert from "node:assert/strict";
import { readMazes } from "../../../../formats/mod.ts";
import { supplyEnds } from "../../../../lib/mod.ts";
import { opened, text } from "../../../support/maze_files.ts";

const walled = (...rows: string[]) => {
  const edge = "#".repeat(rows[0].length);
  return [edge, ...rows, edge];
};
const rowsIn = async (rows: string[], file?: string) =>
  (await opened(text(...rows), { file })).rows;
/** Asserts what the rows between a top and a bottom wall are read as. */
const assertRead = async (rows: string[], expected: string[], file?: string) =>
  assert.deepEqual(await rowsIn(walled(...rows), file), walled(...expected));

const BARE = ["#...#...#", "###.#.#.#", "#.....#.#"];
const STARTED = BARE.with(0, "#S..#...#");
const SOLVABLE = STARTED.with(2, "#.....#E#");

Deno.test("a den of ghosts is floor, and a tunnel is no way out", async () => {
  await assertRead(
    ["#..........#", "#.###--###.#", "..#GGGGGG#..", "#.########.#", "#....P.....#"],
    ["#..........#", "#.###..###.#", "..#......#..", "#.########.#", "#....S.....#"],
  );
});

Deno.test("among the many marks of a game, only the player is an end", async () => {
  await assertRead(["#S..#B.R#", BARE[1], "#.7.Y.#.#"], STARTED);
  await assertRead(["#P..#G.R#", BARE[1], "#.7.Y.#.#"], STARTED);
  await assertRead(["#P..#123#", BARE[1], "#...4.#.#"], STARTED);
});

Deno.test("an outer wall of E is no goal that vouches for the other marks", async () => {
  const rows = ["#S..#B.R#", BARE[1], "#.7.Y.#.#", BARE[1]].map((row) => `E${row.slice(1, -1)}E`);
  await assertRead(rows, [...STARTED, BARE[1]]);
});

Deno.test("a run of letters names rooms, though two of them are a usual pair", async () => {
  await assertRead(["#A.B#C.D#", BARE[1], "#E.F.G#I#"], BARE);
});

Deno.test("digits among walls of X are costs, even where 1 is commonest and runs to the edge", async () => {
  assert.deepEqual(
    await rowsIn(["XXXXXXXXXXXX", "1111XX122221", "1X11XX111111", "1X3333311X11", "111111111X11"]),
    ["############", "....##......", ".#..##......", ".#.......#..", ".........#.."],
  );
});

Deno.test("a trail that stops at a lone mark has the other end at its far tip", async () => {
  await assertRead(["#...#...#", "###.#.#.#", "#  ...#*#"], SOLVABLE);
  await assertRead(["#S++#+++#", "###+#+#+#", "#..+++#+#"], SOLVABLE);
  await assertRead(["#P..#   #", "###.# # #", "#  ...# #"], STARTED);
});

Deno.test("one symbol by two opposite corners marks both ends", async () => {
  for (const mark of "SX9") {
    await assertRead(SOLVABLE.map((row) => row.replace(/[SE]/, mark)), SOLVABLE);
  }
  await assertRead(["#..X#...#", BARE[1], "#...X.#.#"], BARE);
});

Deno.test("a lone mark that suits an end is one, though the other end is missing", async () => {
  await assertRead(BARE.with(0, "#R..#...#"), STARTED);
  await assertRead(BARE.with(0, "#k..#...#"), BARE);
});

Deno.test("o may have several goals of *, and an entrance several exits", async () => {
  const expected = SOLVABLE.with(2, "#E....#E#");
  await assertRead(["#o..#...#", BARE[1], "#*....#*#"], expected);
  await assertRead(["#E..#...#", BARE[1], "#S....#S#"], expected, "laberinto2.txt");
});

Deno.test("a lone S starts, though * and several @ are a usual pair", async () => {
  await assertRead(["#S..#.@.#", BARE[1], "#@....#*#"], SOLVABLE);
});

Deno.test("with several kinds of thing about, a strange mark or a ghost is no goal", async () => {
  await assertRead(["#P.o#o.!#", "###-#-#.#", "#!...&#.#"], STARTED);
  await assertRead(["#P.M#M.K#", "###N#N#.#", "#.....#G#"], STARTED);
  const crowded = ["#P.@.@.@.@.@.@.#", "#.############.#", "#.@..@..@..@..J#"];
  await assertRead(crowded, crowded.map((row) => row.replace("P", "S").replace(/[@J]/g, ".")));
  await assertRead(["#s.o#o.g#", "###*#*#!#", "#!.g..#.#"], STARTED);
});

Deno.test("E and F are the ends, whatever else lies about", async () => {
  await assertRead(["#E.P#.P.#", BARE[1], "#.U.K.#F#"], SOLVABLE);
});

Deno.test("doors of E are the goals of a strange start", async () => {
  await assertRead(["#^..#...E", BARE[1], "E.....#.#"], ["#S..#...E", BARE[1], "E.....#.#"]);
});

Deno.test("a route in any symbol has the ends at its tips, if it crosses the maze", async () => {
  await assertRead(["#222#222#", "###2#2#2#", "#..222#2#"], SOLVABLE);
  await assertRead(["#...#+++#", "###.#+#+#", "#.....#.#"], BARE);
});

Deno.test("blocks of digits in a room are costs, and # in a line drawing may be a route", async () => {
  await assertRead(
    ["#S 9999999 #", "#  9999999 #", "# 22222222E#"],
    ["#S.........#", "#..........#", "#.........E#"],
  );
  assert.deepEqual(
    await rowsIn(["+ +-+-+", "|#|   |", "+ +-+ +", "|# # #|", "+-+-+ +"]),
    ["#S#####", "#.#...#", "#.###.#", "#.....#", "#####E#"],
  );
});

Deno.test("a strange wall that is open on one side is no corridor round a block", async () => {
  const rows = walled("S...#......#", ...Array(6).fill("...........#"), "....#.....E#");
  assert.deepEqual(
    await rowsIn(rows.map((row) => row.replaceAll("#", "&").replaceAll(".", " "))),
    rows,
  );
});

/** A mirrored board, with a tunnel through its den. */
const ARCADE = [
  "#############",
  "#o....#....o#",
  "#.###.#.###.#",
  "#...........#",
  "###.##-##.###",
  "   .#   #.   ",
  "###.#####.###",
  "#...........#",
  "#############",
];
const bare = (rows: string[]) => rows.map((row) => row.replace(/[^#S]/g, "."));
const redrawn = (rows: string[], symbols: Record<string, string>) =>
  rows.map((row) => row.replace(/./g, (symbol) => symbols[symbol] ?? symbol));

Deno.test("the tunnel of an unmarked board gives no ends", async () => {
  const digits = redrawn(ARCADE, { "#": "1", ".": "0", " ": "4", "o": "5", "-": "6" });
  for (const rows of [ARCADE, digits]) {
    const [level] = (await readMazes(new TextEncoder().encode(text(...rows)))).levels;
    const { maze } = supplyEnds(level);
    assert.deepEqual([maze?.start, maze?.goals], [null, []]);
    assert.deepEqual(await rowsIn(rows), bare(ARCADE));
  }
});

Deno.test("a mirrored maze with a plain floor keeps its two doors", async () => {
  const [level] = (await readMazes(new TextEncoder().encode(text(...bare(ARCADE))))).levels;
  const { maze } = supplyEnds(level);
  assert.deepEqual([maze?.start, maze?.goals], [[0, 5], [[12, 5]]]);
});

Deno.test("all that is not the wall of a board is floor, however much there is of it", async () => {
  const board = ARCADE.with(3, "#ddddd%ddddd#").with(7, "#dddddPddddd#").with(2, "#d###d#d###d#");
  assert.deepEqual(
    await rowsIn(redrawn(board, { "#": "X" })),
    bare(ARCADE.with(7, "#.....S.....#")),
  );
});

Deno.test("a first-person map has a player, and its sprite is no end", async () => {
  for (const player of "NSEW") {
    const rows = [
      "11111111",
      player === "E" ? "12000201" : "10000201",
      "10110001",
      `1000${player}001`,
      "11111111",
    ];
    assert.deepEqual(await rowsIn(rows), walled("#......#", "#.##...#", "#...S..#"));
  }
});

Deno.test("a single 2 and an E are the ends of a walled matrix", async () => {
  const rows = ["11111111", "12000001", "10110001", "1000E001", "11111111"];
  assert.deepEqual(await rowsIn(rows), walled("#S.....#", "#.##...#", "#...E..#"));
});

Deno.test("a ghost is no end of a board with a tunnel, though it makes a usual pair", async () => {
  const started = ARCADE.with(7, "#.....S.....#");
  assert.deepEqual(await rowsIn(started.with(5, "   .# I #.   ")), bare(started));
});

Deno.test("a mirrored maze with no tunnel keeps its several goals", async () => {
  const rows = ARCADE.with(1, "#G....#....G#").with(5, "#$..#.S.#..$#").with(4, "###.##.##.###");
  const goals = bare(rows).with(1, "#E....#....E#");
  assert.deepEqual(await rowsIn(rows), goals);
});
