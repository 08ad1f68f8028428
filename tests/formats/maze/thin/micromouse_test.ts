import assert from "node:assert/strict";
import { assertReads, opened, rowsOf, text } from "../../../support/maze_files.ts";

const LINES = [
  "+---+---+---+",
  "|       | G |",
  "+   +---+   +",
  "| S |       |",
  "+---+---+---+",
];
const ROWS = ["#######", "#...#E#", "#.###.#", "#S#...#", "#######"];
const MICROMOUSE = { format: "micromouse", rows: ROWS };
const NARROW = ["+-+-+-+", "|   |G|", "+ +-+ +", "|S|   |", "+-+-+-+"];

Deno.test("posts may be + or o, and cells one to three characters wide", async () => {
  await assertReads(text(...LINES), MICROMOUSE);
  await assertReads(text(...LINES).replaceAll("+", "o"), MICROMOUSE);
  await assertReads(text(...NARROW), MICROMOUSE);
  await assertReads(
    text("+--+--+--+", "|     |G |", "+  +--+  +", "| S|     |", "+--+--+--+"),
    MICROMOUSE,
  );
});

Deno.test("an indent and double spacing change nothing", async () => {
  await assertReads(text(...LINES.map((line) => `   ${line}`)), MICROMOUSE);
  await assertReads(LINES.join("\n\n"), MICROMOUSE);
});

Deno.test("an unknown wall is a wall, and a missing post still stands", async () => {
  await assertReads(text(...LINES.with(1, "|       . G |").with(2, "+   + . +   +")), MICROMOUSE);
  await assertReads(text(...NARROW.with(2, "+  -+ +")), MICROMOUSE);
});

Deno.test("without marks the ends are the bottom left and the central cells", async () => {
  const { notes } = await assertReads(text(...LINES).replace(/[SG]/g, " "), {
    format: "micromouse",
    rows: ["#######", "#..E#.#", "#.###.#", "#S#E..#", "#######"],
  });
  assert.equal(notes, "the start is the bottom left cell; the goal is the centre");
});

Deno.test("a drawing that is unlike a contest maze is given no ends, unless the format is named", async () => {
  const practice = [
    "+-+-+-+-+",
    "|       |",
    "+ +-+-+ +",
    "| |   | |",
    "+ + + + +",
    "| |     |",
    "+ +-+-+ +",
    "| |     |",
    "+-+-+-+-+",
  ];
  const endsIn = async (lines: string[], options = {}) => {
    const { start, goals } = (await opened(text(...lines), options)).levels[0].maze!;
    return [start, goals.length];
  };
  assert.deepEqual(await endsIn(practice), [[1, 7], 4]);
  const [noStall, noRoom] = [practice.with(7, "|       |"), practice.with(3, "| | | | |")];
  assert.deepEqual(await endsIn(noStall), [null, 0]);
  assert.deepEqual(await endsIn(noRoom), [null, 0]);
  assert.deepEqual(await endsIn(noRoom, { from: "micromouse" }), [[1, 7], 4]);
  assert.deepEqual(await endsIn(noRoom.with(1, "|      g|")), [null, 1]);
  assert.deepEqual(await endsIn(practice.with(0, "+ +-+-+-+").with(1, "|      g|")), [[1, 0], 1]);
});

Deno.test("without marks, two gaps in the border are the ends", async () => {
  await assertReads(text("+  +--+", "|     |", "+--+  +", "|", "+--+--+"), {
    format: "micromouse",
    rows: ["#S###", "#...#", "###.#", "#...E", "#####"],
  });
});

Deno.test("a file may hold many mazes, with or without titles and blank lines", async () => {
  const file = text(
    "Final 2024",
    ...NARROW,
    "Open course, v1 2",
    ...LINES,
    "",
    ...LINES,
    ...NARROW,
  );
  const { levels, problems } = await opened(file);
  assert.deepEqual(problems, []);
  assert.deepEqual(levels.map(({ name }) => name), ["Final 2024", "Open course, v1 2", null, null]);
  for (const { maze } of levels) assert.deepEqual(rowsOf(maze!), ROWS);
  assert.deepEqual([levels[1].locate([5, 1]).line, levels[1].locate([5, 1]).column], [9, 11]);
});

Deno.test("damage is reported where it is", async () => {
  const problems = async (lines: string[]) => (await opened(text(...lines))).problems;
  assert.deepEqual(await problems(LINES.with(3, "| S  |      |")), ["bad-character 4:6"]);
  assert.deepEqual(await problems(LINES.with(4, "+---+---+")), ["row-length 5:10"]);
  assert.deepEqual(await problems(LINES.with(1, "| S     | G |")), ["many-starts 4:3"]);
  assert.deepEqual(await problems(LINES.toSpliced(2, 1)), ["row-count 3:1"]);
  assert.deepEqual(await problems(LINES.slice(0, 4)), ["row-count 4:1"]);
  assert.deepEqual(await problems(LINES.slice(1)), ["row-count 1:1"]);
});

Deno.test("a maze cut off at a line of posts is refused, unless the format is insisted on", async () => {
  const cut = text("+-+-+-+-+", "|S     G|", "+ + + +-+");
  assert.deepEqual((await opened(cut)).problems, ["row-count 3:1"]);
  assert.deepEqual((await opened(cut, { from: "micromouse" })).problems, []);
});

Deno.test("the ends may have a grid's letters", async () => {
  for (const [start, goal] of ["AB", "pg"]) {
    await assertReads(text(...LINES).replace("S", start).replace("G", goal), MICROMOUSE);
  }
});

Deno.test("a box so small that its start is in its centre gets no ends", async () => {
  const { rows } = await opened(text("+---+---+", "|       |", "+---+---+"));
  assert.deepEqual(rows, ["#####", "#...#", "#####"]);
});
