import assert from "node:assert/strict";
import { concat } from "../../../formats/bytes.ts";
import { writeMaze } from "../../../formats/maze/write.ts";
import { generateMazes } from "../../../lib/maze/generate_series.ts";
import { assertReads, opened, rowsOf } from "../../support/maze_files.ts";
import { textOf } from "../../support/tauler.ts";

const FIXTURE = Deno.readFileSync(new URL("../../fixtures/mazes-v1.json", import.meta.url));
const FIRST = JSON.parse(textOf(FIXTURE).split("\n")[0]);
const ROWS = ["#####", "#S.E#", "#####"];

Deno.test("a file of version 1 always opens, and is written back byte for byte", async () => {
  const { format, levels, problems } = await opened(FIXTURE);
  assert.deepEqual([format, problems, levels[0].name], ["json", [], "Señal"]);
  assert.deepEqual(levels.map(({ maze }) => rowsOf(maze!)), [ROWS, ["..#", "#.."]]);
  const written = await Promise.all(
    levels.map(({ maze, name }) => writeMaze({ maze: maze!, name }, { to: "json" })),
  );
  assert.deepEqual(concat(written.map(({ bytes }) => bytes)), FIXTURE);
});

Deno.test("a generated maze of version 1 opens, and its keys make it again", async () => {
  const bytes = Deno.readFileSync(
    new URL("../../fixtures/mazes-v1-generated.json", import.meta.url),
  );
  const rows = ["#S###", "#.#.#", "#.#.#", "#...#", "###E#"];
  await assertReads(textOf(bytes), { format: "json", rows });
  const { seed, index, options } = JSON.parse(textOf(bytes));
  const [{ maze }] = generateMazes({ ...options, seed, index });
  assert.deepEqual(rowsOf(maze), rows);
});

Deno.test("an object may be indented, and may have keys of other tools", async () => {
  const content = JSON.stringify({ author: "player1", ...FIRST }, null, 2);
  const { levels } = await assertReads(content, { format: "json", rows: ROWS });
  assert.deepEqual([levels[0].locate([3, 1]).line, levels[0].locate([3, 1]).column], [10, 9]);
});

Deno.test("each wrong value is reported, and a newer version is never guessed at", async () => {
  const cases: [object, string][] = [
    [{ version: 2 }, "newer-version 1:25"],
    [{ rows: "#####" }, "bad-json 1:73"],
    [{ height: 4 }, "row-count 1:73"],
    [{ rows: ["#####", "#..#", "#####"] }, "row-length 1:94"],
    [{ rows: ["#####", "#.x.#", "#####"] }, "bad-character 1:92"],
    [{ start: [0, 0] }, "bad-end 1:106"],
    [{ goals: [[9, 1]] }, "bad-end 1:120"],
    [{ width: 2 ** 15, height: 2 ** 14 }, "too-large 1:1"],
  ];
  for (const [change, problem] of cases) {
    assert.deepEqual((await opened(JSON.stringify({ ...FIRST, ...change }))).problems, [problem]);
  }
});

Deno.test("a torn line spoils no other maze", async () => {
  const line = JSON.stringify(FIRST);
  const { levels } = await opened(`${line}\n${line.slice(0, 60)}\n${line}\n`);
  assert.deepEqual(levels.map(({ diagnostics }) => diagnostics[0]?.code), [
    undefined,
    "bad-json",
    undefined,
  ]);
});

Deno.test("the objects may be in an array, which must be closed", async () => {
  for (const indent of [0, 2]) {
    const array = JSON.stringify([FIRST, { ...FIRST, name: '}"{\\' }], null, indent);
    const { levels, problems } = await opened(array);
    assert.deepEqual([levels.map(({ maze }) => rowsOf(maze!)), problems], [[ROWS, ROWS], []]);
    assert.match((await opened(array.slice(0, -1))).problems.join(), /^bad-json/);
  }
});
