// Grids that are a maze either way round, and ends that only their surroundings tell.
import assert from "node:assert/strict";
import { assertReads, opened, text, WINDING_ROWS } from "../../../support/maze_files.ts";

/** Rows with other symbols for wall, floor, start and goal. */
const drawn = (symbols: string, rows: string[]) =>
  text(...rows.map((row) => row.replace(/./g, (tile) => symbols["#.SE".indexOf(tile)])));
const swapped = (rows: string[]) =>
  rows.map((row) => row.replace(/[#.]/g, (tile) => tile === "#" ? "." : "#"));
const endsIn = async (content: string, file?: string) => {
  const { start, goals } = (await opened(content, { file })).levels[0].maze!;
  return [start, ...goals].map(String).join(" ");
};

/** It has no outer wall, and its reverse is a walled maze with one door. */
const UNWALLED = ["...#...", ".#.#.#.", ".#.#.#.", ".###.#.", ".#...#.", ".#####.", "......."];

Deno.test("a start in a corner keeps 1 as wall, even if that shuts off part of the floor", async () => {
  const rows = [
    "S#E........",
    ".#########.",
    ...Array(6).fill(".#.......#."),
    ".#########.",
    "...........",
  ];
  await assertReads(drawn("1023", rows), { format: "matrix", rows });
});

Deno.test("with nothing to go by, 1 is wall", async () => {
  await assertReads(drawn("10", UNWALLED), { format: "matrix", rows: UNWALLED });
  const ringed = [
    "#################",
    "#...#...........#",
    "###.###.#######.#",
    "#.#...#...#..##.#",
    "#.###.#####.#.#.#",
    "#...#.......#.#.#",
    "#.###########.#.#",
    "#...............#",
    "#################",
  ];
  await assertReads(drawn("10", ringed), { format: "matrix", rows: ringed });
});

Deno.test("the cells that hold the ends are floor", async () => {
  const onPosts = UNWALLED.with(2, ".#S#E#.");
  await assertReads(drawn("10SE", onPosts), { format: "matrix", rows: onPosts });
  const onCells = UNWALLED.with(1, ".S.#.E.");
  await assertReads(drawn("10SE", onCells), { format: "matrix", rows: swapped(onCells) });
});

Deno.test("a close call is refused only where custom has no meaning for some symbol", async () => {
  const rows = ["S#....", ".#.##.", "...#..", "##.#.#", "....#E"];
  await assertReads(drawn("10SE", rows), { format: "matrix", rows });
  const halves = ["S..###", "...###", "...###", "...###", "...##E"];
  await assertReads(drawn("XOSE", halves), { format: "grid", rows: halves });
  assert.deepEqual((await opened(drawn("ñqSE", halves))).rows, null);
});

Deno.test("a network of 1 that joins the ends is the floor, though 0 joins them too", async () => {
  const rows = [
    "###S########",
    "#.......####",
    "#.##.##....#",
    "#.##########",
    "#....#######",
    "####...#####",
    "######..####",
    "#######....E",
    "####....####",
    "####..######",
  ];
  await assertReads(drawn("0123", rows), { format: "matrix", rows });
});

Deno.test("# stays wall on dots, though the reverse would be a better maze", async () => {
  const rows = swapped(WINDING_ROWS.slice(1, -1).map((row) => row.slice(1, -1)));
  await assertReads(text(...rows), { format: "grid", rows });
});

Deno.test("1 is the floor where it leads from the first corner to the last", async () => {
  for (const rows of [["..#.", "#.##", "#...", ".##."], ["S..#", "#.#.", "#...", "#.#E"]]) {
    await assertReads(drawn("01SE", rows), { format: "matrix", rows });
  }
});

Deno.test("a customary wall that leads from door to door is the path", async () => {
  const rows = [
    "###S######",
    "#...######",
    "#.#####..#",
    "#.....#.##",
    "#####...##",
    "##....#..E",
    "##.#######",
    "##.#######",
  ];
  await assertReads(drawn("0123", rows), { format: "matrix", rows });
  await assertReads(drawn("o#@%", rows), { format: "grid", rows });
});

Deno.test("a strange lone symbol and the only door are the ends", async () => {
  const door = WINDING_ROWS.with(0, "#.#######").with(1, "#...#...#");
  assert.equal(await endsIn(drawn("#  $", door)), "1,0 7,5");
  assert.equal(await endsIn(drawn("#  R", door)), "7,5 1,0");
  assert.equal(await endsIn(drawn("#  $", door).replace("#   # #", "#k k# #")), "null");
});

Deno.test("two lone letters among several that repeat may be things on the floor", async () => {
  const busy = drawn("# RB", WINDING_ROWS).replace("#   # #", "#T T# #");
  assert.equal(await endsIn(busy), "1,1 7,5");
  assert.equal(await endsIn(busy.replace("#     #", "#U   U#")), "null");
});

Deno.test("a lone E is the entrance in a file whose name says so", async () => {
  const content = drawn("# E ", WINDING_ROWS);
  assert.equal(await endsIn(content, "labirinto1.txt"), "1,1");
  assert.equal(await endsIn(content, "level1.txt"), "null 1,1");
});

Deno.test("of two letters that could start, the one in the border does", async () => {
  const content = drawn("# sg", WINDING_ROWS).replace("#   # #", "p   # #");
  assert.equal(await endsIn(content), "0,3 7,5");
});

Deno.test("a maze with no outer wall is read by its lattice, whatever its symbols", async () => {
  const rows = [
    "...#.....#.",
    ".###.###.#.",
    "...#...#.#E",
    "##.###.#.#.",
    ".#.....#...",
    ".#########.",
    "S..........",
  ];
  await assertReads(drawn("-*#$", rows), { format: "grid", rows });
  const bare = rows.map((row) => row.replace(/[SE]/, "."));
  await assertReads(drawn("X*", bare), { format: "grid", rows: bare });
});

Deno.test("the smaller of two codes starts, and so does a picture of a walker", async () => {
  const codes = (start: string, goal: string) =>
    drawn("10SE", WINDING_ROWS).replace(/./g, "$& ").replace("S", start).replace("E", goal);
  assert.equal(await endsIn(codes("-4", "-2")), "7,5 1,1");
  const emoji = drawn("#.SE", WINDING_ROWS).replace("S", "🎯").replace("E", "🚶")
    .replace("#...#.#.#", "#🔒.🔑#.#.#");
  assert.equal(await endsIn(emoji), "7,5 1,1");
});

Deno.test("doors may be wide in a low maze, and a rounded corner is no door", async () => {
  assert.equal(await endsIn(text("#  ######", "#       #", "######  #")), "1,0 7,2");
  assert.equal(await endsIn(text(" # ##### ", "#       #", "#       #", " ##### # ")), "2,0 6,3");
  assert.equal(await endsIn(text(".#.", "#.#", "...", "###")), "null");
});

Deno.test("dots are wall where there is nothing else but spaces", async () => {
  const open = WINDING_ROWS.map((row) => row.slice(1));
  await assertReads(drawn(". SE", open), { format: "grid", rows: open });
});

Deno.test("a lone < and a lone > are the ends, whatever other arrows lie about", async () => {
  const traps = drawn("#.<>", WINDING_ROWS).replace("#...#.#.#", "#^.^#.#.#");
  assert.equal(await endsIn(traps), "1,1 7,5");
});

Deno.test("a step of a route beside a ghost is no goal", async () => {
  assert.equal(await endsIn(text("%%%%%%%", "%P+G..%", "%.....%", "%%%%%%%")), "1,1");
});

Deno.test("a line of 1 with an end at each tip is a corridor", async () => {
  const rows = ["########", "#S...###", "####.###", "##...###", "##.#####", "##....E#", "########"];
  await assertReads(drawn("01SE", rows), { format: "matrix", rows });
  const barred = ["......", ".S##E.", "......"];
  await assertReads(drawn("10SE", barred), { format: "matrix", rows: barred });
});

Deno.test("the Slavic word labirint does not make S the exit", async () => {
  const content = drawn("#.ES", WINDING_ROWS);
  assert.equal(await endsIn(content, "labirint.txt"), "7,5 1,1");
  assert.equal(await endsIn(content, "labirinto_a.txt"), "1,1 7,5");
});

Deno.test("of two letters that both lean to the goal, the first is the start", async () => {
  for (const symbols of ["#.QT", "#.TQ"]) {
    assert.equal(await endsIn(drawn(symbols, WINDING_ROWS)), "1,1 7,5");
  }
});

Deno.test("0 is wall where only a winding line of 1 joins the ends", async () => {
  const rows = ["E#.#####", ".#.....#", ".##.##.#", "...S####"];
  await assertReads(drawn("01SE", rows), { format: "matrix", rows });
});

Deno.test("spaces round a pointed maze of 0 are no wall", async () => {
  const rows = [
    "......#......",
    ".....###.....",
    "....#####....",
    "...###.###...",
    "..####.####..",
    ".##.........E",
    "###S#########",
  ];
  await assertReads(drawn("0 SE", rows), { format: "grid", rows });
});

Deno.test("0 may wall in a single corridor, even in the digits that tauler writes", async () => {
  const rows = [
    "########",
    "#S..####",
    "###....#",
    ...Array(3).fill("######.#"),
    "######E#",
    "########",
  ];
  const content = text(...rows.map((row) => [...row].map((tile) => "#.SE".indexOf(tile)).join()));
  await assertReads(content, { format: "matrix", rows });
});

Deno.test("of two ways to read a lattice, the one with its floor in one piece wins", async () => {
  const rows = [
    ".......#.",
    "######.#.",
    ".......#.",
    ".#######E",
    ".#...#...",
    "S#.#.###.",
    "...#.....",
  ];
  await assertReads(drawn("01SE", rows), { format: "matrix", rows });
});

Deno.test("no swap of wall and floor is offered for a maze that is walled in", async () => {
  const { notes } = await opened(drawn("*-SE", WINDING_ROWS.with(3, "#####.#.#")));
  assert.doesNotMatch(notes, /swapped/);
});

Deno.test("a forked wall between the ends stays wall, in the digits that tauler writes", async () => {
  const rows = [
    ".........",
    "....#....",
    "....#....",
    "...##....",
    "..S#.....",
    "...###E..",
    "....#....",
    "....#....",
    ".........",
  ];
  const content = text(...rows.map((row) => [...row].map((tile) => ".#SE".indexOf(tile)).join()));
  await assertReads(content, { format: "matrix", rows });
});
