import assert from "node:assert/strict";
import { assertReads, opened, text } from "../../../support/maze_files.ts";

// One maze of 3x2 cells, worked out for each format from its description.
const WALLS = ["#######", "#...#.#", "#.###.#", "#.....#", "#######"];
const withEnds = (ends: Record<string, [number, number][]>) =>
  Object.entries(ends).reduce(
    (rows, [letter, tiles]) =>
      tiles.reduce((rows, [x, y]) => rows.with(y, [...rows[y]].with(x, letter).join("")), rows),
    WALLS,
  );

const NUM = [
  "0 0 0 0 1 1",
  "0 1 1 0 0 1",
  "1 0 1 0 1 0",
  "1 1 1 1 1 0",
  "2 0 0 1 1 0",
  "2 1 1 1 0 1",
];
const NUM_ROWS = withEnds({ S: [[1, 3]], E: [[3, 1], [3, 3]] });
const HEX = ["97B", "C56", "", "1,0", "2, 0", "WSEEN"];
const HEX_ROWS = withEnds({ S: [[3, 1]], E: [[5, 1]] });
const PYAMAZE = [
  "  cell  ,E,W,N,S",
  '"(1, 1)",1,0,0,1',
  '"(2, 1)",1,0,1,0',
  '"(1, 2)",0,1,0,0',
  '"(2, 2)",1,1,0,0',
  '"(1, 3)",0,0,0,1',
  '"(2, 3)",0,1,1,0',
];
const PYAMAZE_ROWS = withEnds({ S: [[5, 3]], E: [[1, 1]] });

const problemsOf = async (lines: string[], from?: string) =>
  (await opened(text(...lines), { from })).problems;

Deno.test("num counts y from the bottom, in lines of any order", async () => {
  await assertReads(text(...NUM), { format: "num", rows: NUM_ROWS });
  const { levels } = await assertReads(text(...NUM.toReversed()), {
    format: "num",
    rows: NUM_ROWS,
  });
  assert.equal(levels[0].locate([1, 3]).line, 6);
});

Deno.test("a wall stands if either neighbour says so", async () => {
  await assertReads(text(...NUM.with(3, "1 1 1 0 0 0")), { format: "num", rows: NUM_ROWS });
});

Deno.test("six columns are num only if their pairs cover a rectangle once", async () => {
  const square = ["0 0 1 0 1 1", "0 1 1 0 1 1", "1 0 1 1 1 0", "1 1 1 1 1 0"];
  assert.equal((await opened(text(...square))).format, "num");
  assert.equal((await opened(text(...square, square[0]))).format, "matrix");
  assert.equal((await opened(text(...square), { from: "matrix" })).format, "matrix");
});

Deno.test("a damaged num file stays num, and says which cell is wrong", async () => {
  const cells = Array.from({ length: 16 }, (_, at) => `${at >> 2} ${at & 3} 1 0 1 0`);
  const missing = await opened(text(...cells.toSpliced(6, 1)));
  assert.deepEqual([missing.format, missing.problems], ["num", ["bad-cell 15:1"]]);
  assert.match(missing.diagnostics[0].message, /such as 1 2/);
  assert.deepEqual(await problemsOf([...cells, cells[0]]), ["bad-cell 17:1"]);
  assert.deepEqual(await problemsOf(cells.with(3, "0 3 1 0 2 0")), ["bad-cell 4:1"]);
  assert.deepEqual(await problemsOf([...cells, "99999 99999 1 1 1 1"]), ["too-large 1:1"]);
});

Deno.test("hex is read in either letter case, with or without its path", async () => {
  await assertReads(text(...HEX), { format: "hex", rows: HEX_ROWS });
  await assertReads(text(...HEX.slice(0, 5)).toLowerCase(), { format: "hex", rows: HEX_ROWS });
});

Deno.test("hex needs its entry and exit lines, unless it is insisted on", async () => {
  const { problems, diagnostics } = await opened(text("97B", "C56"));
  assert.deepEqual(problems, ["unknown-format"]);
  assert.match(diagnostics[0].mend!, /--from hex/);
  await assertReads(text("97B", "C56"), { format: "hex", rows: WALLS, from: "hex" });
});

Deno.test("damage to hex is reported where it is", async () => {
  assert.deepEqual(await problemsOf(HEX.with(1, "C5G")), ["bad-character 2:3"]);
  assert.deepEqual(await problemsOf(HEX.with(1, "C5")), ["row-length 2:3"]);
  assert.deepEqual(await problemsOf(HEX.with(4, "3,0")), ["bad-end 5:1"]);
  assert.equal((await problemsOf([...HEX, ...HEX]))[0], "row-count 7:1");
});

Deno.test("in pyamaze 1 is open, also after a spreadsheet has saved it", async () => {
  const expected = { format: "pyamaze", rows: PYAMAZE_ROWS };
  await assertReads(text(...PYAMAZE), expected);
  await assertReads(PYAMAZE.join("\r\r\n"), expected);
  await assertReads(text(...PYAMAZE, ",,,,").replace(/,(?! )/g, ";").replaceAll('"', ""), expected);
});

Deno.test("pyamaze's header gives the order of the sides", async () => {
  const swapped = PYAMAZE.map((line) => line.replace(/,(.),(.),(.),(.)$/, ",$3,$4,$1,$2"));
  await assertReads(text(...swapped), { format: "pyamaze", rows: PYAMAZE_ROWS });
});

Deno.test("further columns of pyamaze are passed over, if its header names them", async () => {
  const rows = PYAMAZE.slice(1).map((line, at) => `${line},${at % 2 ? "key" : 0}`);
  await assertReads(text(`${PYAMAZE[0]},item`, ...rows), { format: "pyamaze", rows: PYAMAZE_ROWS });
  assert.deepEqual(await problemsOf(PYAMAZE.with(2, rows[1])), ["bad-cell 3:1"]);
  const shifted = rows.with(0, rows[0].replace(",1,", ",,"));
  assert.deepEqual(await problemsOf([`${PYAMAZE[0]},item`, ...shifted]), ["bad-cell 2:1"]);
});

Deno.test("damage to pyamaze is reported where it is", async () => {
  assert.deepEqual(await problemsOf(PYAMAZE.with(2, '"(2, 1)",1,0,1')), ["bad-cell 3:1"]);
  assert.deepEqual(await problemsOf(PYAMAZE.slice(0, -1)), ["bad-cell 6:1"]);
  assert.deepEqual(await problemsOf(PYAMAZE.map((line) => line.slice(0, -2))), ["bad-header 1:1"]);
  assert.deepEqual(await problemsOf(PYAMAZE.slice(0, 1)), ["bad-header 1:1"]);
});

Deno.test("maz goes column by column from the bottom left, and its reports name a tile", async () => {
  const bytes = new Uint8Array(256);
  bytes[1 * 16 + 2] = 1 + 2;
  const { format, rows, levels } = await opened(bytes);
  assert.equal(format, "maz");
  assert.deepEqual(rows!.slice(26, 29).map((row) => row.slice(2, 5)), ["###", "..#", "#.#"]);
  assert.deepEqual(levels[0].maze!.goals, [[15, 15], [17, 15], [15, 17], [17, 17]]);
  const { diagnostics } = await opened(bytes.with(18, 0x13), { from: "maz" });
  assert.deepEqual(diagnostics.map(({ code, tile }) => [code, tile]), [["bad-cell", [3, 27]]]);
});

Deno.test("a maz of the wrong length is refused with its length", async () => {
  for (const from of [undefined, "maz"]) {
    const { diagnostics } = await opened(new Uint8Array(200).fill(5).with(9, 0), { from });
    assert.match(diagnostics[0].message, /200 bytes/);
  }
});

Deno.test("a hex path that does not lead from the entry to the exit is noted", async () => {
  const notesOn = async (path: string) =>
    (await opened(text("97B", "C56", "", "0,0", "2,0", path))).notes;
  assert.equal(await notesOn("SEEN"), "");
  for (const path of ["EE", "SE", "NN"]) assert.match(await notesOn(path), /line 6 does not lead/);
});

Deno.test("a hex path shows whether the ends are row,column", async () => {
  const hex = (path: string) => opened(text("97B", "C56", "", "0,0", "0,2", path));
  const { rows, notes } = await hex("SEEN");
  assert.equal(rows![1], "#S..#E#");
  assert.match(notes, /row,column/);
  assert.deepEqual((await hex("EE")).problems, ["bad-end 5:1"]);
});

Deno.test("a hex path does not swap ends that would then lie outside", async () => {
  const rows = ["913", "802", "802", "802", "86A", "C56"];
  assert.deepEqual((await opened(text(...rows, "", "1,4", "2,5", "SE"))).problems, []);
});

Deno.test("a large hex file is known by the ends in its last lines", async () => {
  const rows = Array(300).fill(`D${"5".repeat(298)}7`);
  assert.equal((await opened(text(...rows, "", "0,0", "299,0"))).format, "hex");
});
