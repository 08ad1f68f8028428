import assert from "node:assert/strict";
import * as fc from "fast-check";
import { isError } from "../../../../formats/diagnostic.ts";
import { requireMaze } from "../../../../formats/maze/well_formed.ts";
import { mutationsOf, seeded } from "../../../support/fuzz.ts";
import { assertReads, opened, text, WINDING_ROWS as ROWS } from "../../../support/maze_files.ts";
import { bytesOf } from "../../../support/tauler.ts";

const table = (as: (tile: string, x: number, y: number) => unknown, between = ",") =>
  ROWS.map((row, y) => [...row].map((tile, x) => as(tile, x, y)).join(between));
const digit = (tile: string) => ".#SE".indexOf(tile);
const BITS = table((tile) => Number(tile === "#"));
const isEnd = (tile: string) => tile === "S" || tile === "E";

const TABLES: Record<string, string> = {
  "letters over the columns": text("A,B,C,D,E,F,G,H,I", ...table(digit)),
  "names over the columns": text("q1,q2,q3,q4,q5,q6,q7,q8,q9", ...table(digit)),
  "a number before each row": text(...table(digit, " ").map((row, y) => `${y}: ${row}`)),
  "a name in the corner": text(
    "row,c1,c2,c3,c4,c5,c6,c7,c8,c9",
    ...table(digit).map((row, y) => `${y + 1},${row}`),
  ),
  "all its values on one line": text("9 7", table(digit, " ").join(" ")),
  "its size after one run of values": text(`${table(digit).join()},7,9`),
  "its rows as MATLAB declares them": text(`maze = [${table(digit, " ").join(";\n")}];`),
  "its rows as YAML lists them": text(
    "start: [1, 1]",
    "end: [5, 7]",
    "maze:",
    ...BITS.map((row) => `  - [${row}]`),
  ),
  "dashes between the values": text(...table(digit, "-")),
  "codes of two letters": text(...table((tile) => ["..", "WW", "ST", "EX"][digit(tile)], " ")),
  "a code for each piece of wall": text(
    ...table((tile, x, y) => tile === "#" ? 11 + (x + 2 * y) % 5 : isEnd(tile) ? tile : 4),
  ),
  "a cost for each step": text(
    ...table((tile, x, y) => tile === "#" ? 0 : isEnd(tile) ? tile : 1 + (x + 2 * y) % 5),
  ),
  "ends in French": text("Départ : ligne 1, colonne 1", "Arrivée : ligne 5, colonne 7", ...BITS),
  "ends in Portuguese": text(...BITS, "Partida: linha 1 coluna 1", "Chegada: linha 5 coluna 7"),
  "a salida that is the start": text("Salida 1 1", "Meta 5 7", ...BITS),
  "a letter for each end": text("7 9", "S: 1 1", "G 5 7", ...BITS),
};

for (const [kind, content] of Object.entries(TABLES)) {
  Deno.test(`a matrix is read with ${kind}`, async () => {
    await assertReads(content, { format: "matrix", rows: ROWS });
  });
}

Deno.test("a count with that many things under it is no size", async () => {
  await assertReads(text("4", ...Array(4).fill("1 2 -5"), ...ROWS), { format: "grid", rows: ROWS });
});

Deno.test("corridors of 1 with no outer wall are not taken for walls with many doors", async () => {
  const rows = [
    "...#...",
    ".#.#.#.",
    ".#.#.#.",
    ".#.#.#.",
    ".#...#.",
    ".#####.",
    ".#...#.",
    ".#.#.#.",
    "...#.#.",
  ];
  const bits = rows.map((row) => [...row].map((tile) => Number(tile === ".")).join(","));
  await assertReads(text(...bits), { format: "matrix", rows });
});

Deno.test("an open map is no two tables of walls, and a row with S and E no caption", async () => {
  const open = ["S........", "..#...#..", ".#.....#.", "....#....", ".........", "..#..#..."];
  const rows = [...open, ...open.map((row) => row.replace("S", ".")), "...#...E."];
  const spelled = rows.map((row) => [...row.replaceAll(".", "0").replaceAll("#", "1")].join(", "));
  await assertReads(text(...spelled), { format: "matrix", rows });
  await assertReads(text("0, S, 0, 0, E, 1, 0", "0, 1, 0, 1, 0, 1, 0", "0, 0, 0, 1, 0, 0, 0"), {
    format: "matrix",
    rows: [".S..E#.", ".#.#.#.", "...#..."],
  });
});

Deno.test("squares with blank lines between them are several mazes, even with no outer wall", async () => {
  const square = ["0 1 0 0 0", "0 1 0 1 0", "0 0 0 1 0", "1 1 0 1 0", "0 0 0 1 0"];
  const { levels } = await opened(text(...square, "", ...square, "", ...square));
  assert.deepEqual(levels.map(({ maze }) => maze!.height), [5, 5, 5]);
});

Deno.test("1 is the path where it joins the corners and 0 lies in pieces", async () => {
  const rows = [".#...", "...#.", "###..", "....#", ".##.."];
  const bits = rows.map((row) => [...row].map((tile) => Number(tile === ".")).join());
  await assertReads(text(...bits), { format: "matrix", rows });
});

Deno.test("1 is the path where only it joins the stated ends", async () => {
  const rows = ["S......", "######.", "...#...", ".#.#.##", ".#...##", ".######", "......E"];
  const bits = rows.map((row) => [...row].map((tile) => Number(tile !== "#")).join(" "));
  await assertReads(text("7 7", ...bits, "0 0", "6 6"), { format: "matrix", rows });
});

Deno.test("a table of tiles that has lost one is refused", async () => {
  const words = ["path", "wall", "start", "end"];
  const records = table((tile, x, y) => `${x},${y},${words[digit(tile)]}`, "\n").join("\n");
  const { problems } = await opened(text("x,y,type", records.replace("0,0,", ",0,")));
  assert.deepEqual(problems, ["unknown-format"]);
});

Deno.test("a last pair that is no floor, but is the size, is no goal", async () => {
  const rows = ["#####", "###.#", "#.S.#", "E.###", "#####"];
  const bits = rows.map((row) => [...row].map((tile) => Number(tile === "#")).join(" "));
  await assertReads(text("3 3 5 5", ...bits), { format: "matrix", rows });
});

Deno.test("stated ends lie within the ring round a maze, which shows the ring to be wall", async () => {
  const rows = [
    "#########",
    "#.#S....#",
    "#.#####.#",
    "#.#.....#",
    "#.#.###.#",
    "#.#.#...#",
    "#.#.###.#",
    "#...#...#",
    "#####.#.#",
    "#.....#E#",
    "#.#####.#",
    "#.......#",
    "#########",
  ];
  const bits = rows.map((row) => [...row].map((tile) => Number(tile !== "#")).join(" "));
  await assertReads(text("13 9", "1 3", "9 7", ...bits), { format: "matrix", rows });
});

Deno.test("a damaged table gives a whole maze or an error", async () => {
  await fc.assert(
    fc.asyncProperty(mutationsOf(...Object.values(TABLES).map(bytesOf)), async (bytes) => {
      const { levels, diagnostics } = await opened(bytes);
      if (diagnostics.some(isError)) return;
      requireMaze(levels[0].maze!);
      assert.ok(levels[0].locate([0, 0]).line! >= 1);
    }),
    seeded(500),
  );
});

Deno.test("labels of the size say in which order the ends are", async () => {
  const square = [...BITS, BITS[6], BITS[6]];
  const ends = ["start 1 1", "end 3 1"];
  assert.equal((await opened(text(...ends, ...square))).levels[0].maze!.start, null);
  const { levels } = await opened(text("rows: 9", "cols: 9", ...ends, ...square));
  assert.deepEqual(levels[0].maze!.goals, [[1, 3]]);
});

/** Numbers with no pattern, from 0 to just below `most`. */
const noise = (at: number, most: number) => Math.floor(Math.abs(Math.sin(at + 1)) * 1e6) % most;
const linesOf = (count: number, line: (at: number) => unknown) =>
  Array.from({ length: count }, (_, at) => String(line(at)));
const answers = (at: number, count: number) => linesOf(count, (x) => noise(count * at + x, 2));
const trials = (line: (down: number, across: number, bit: string) => string) =>
  BITS.flatMap((row, y) => row.split(",").map((bit, x) => line(y, x, bit)));

const OTHER_DATA: Record<string, string> = {
  "a number on each line": text(...linesOf(2000, (at) => noise(at, 100_000))),
  "a pair on each line": text(...linesOf(300, (at) => [noise(at, 4), noise(at + 300, 4)])),
  "a score on each line": text(...linesOf(60, (at) => at % 20 === 0 ? 28 : 30)),
  "answers to questions": text("q1,q2,q3,q4,q5,q6", ...linesOf(9, (at) => answers(at, 6))),
  "a register": text(
    "name,day1,day2,day3,day4,day5,day6",
    ...linesOf(9, (at) => [`pupil${at}`, ...answers(at, 6)]),
  ),
  "the steps of a route": text("x,y", ...linesOf(40, (at) => [(at + 2) >> 1, (at + 3) >> 1])),
  "trials": text("subject,trial,correct", ...trials((...values) => values.join())),
  "a log with labels": text(...trials((y, x, bit) => `episode ${y} step ${x} reward ${bit}`)),
  "a log of visits": text(...trials((y, x, bit) => `visited (${y}, ${x}) ${bit}`)),
  "distances, with -1 for none": text(
    ...linesOf(9, (y) => linesOf(9, (x) => (x * y + x + y) % 3 === 0 ? -1 : 1 + (x * y) % 9)),
  ),
  "flags in JSON": JSON.stringify({ data: answers(0, 36).map(Number) }),
  "words in JSON": JSON.stringify({ files: ["lib/aa", "lib/ab", "lib/ba", "lib/bb"] }),
};

for (const [kind, content] of Object.entries(OTHER_DATA)) {
  Deno.test(`no maze is found in ${kind}`, async () => {
    assert.deepEqual((await opened(content)).problems, ["unknown-format"]);
  });
}

Deno.test("a maze is found above a long list of positions", async () => {
  const route = linesOf(60, (at) => `(${at}, ${at + 1})`);
  const rows = ROWS.toSpliced(4, 0, ROWS[4], ROWS[4]);
  await assertReads(text(...rows, ...route), { format: "grid", rows });
  await assertReads(text(...table(digit, " "), ...route), { format: "matrix", rows: ROWS });
});

Deno.test("a narrow matrix with many goals is no list of numbers", async () => {
  for (const rows of [["SE", "EE", "E.", "#.", "..", ".."], [..."SEEEE."]]) {
    const spelled = rows.map((row) => [...row].map(digit).join());
    await assertReads(text(...spelled), { format: "matrix", rows });
  }
});

Deno.test("a code for a wall between two corridors is not taken for floor", async () => {
  const code = (tile: string, x: number, y: number) =>
    tile !== "#" ? (isEnd(tile) ? tile : 4) : x === 6 && y === 3 ? 28 : 11 + (x + 2 * y) % 5;
  await assertReads(text(...table(code)), { format: "matrix", rows: ROWS });
});

Deno.test("many values that make no corridors are no maze", async () => {
  const blot = (x: number, y: number) => Math.hypot(x - 4, y - 3) < 3 ? 1 + (x * y) % 7 : 0;
  for (const value of [blot, (x: number, y: number) => (x * x + 3 * y) % 7]) {
    const { problems } = await opened(text(...table((_, x, y) => value(x, y))));
    assert.deepEqual(problems, ["unknown-format"]);
  }
});
