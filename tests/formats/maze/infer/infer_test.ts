import assert from "node:assert/strict";
import { inferLegend, type Prior, type Priors } from "../../../../formats/maze/infer/infer.ts";

/** The verdict on rows of one digit a class, with each reading as a letter of ".#SE" a class. */
function judged(rows: string[], priors: Prior[] = [], more: Partial<Priors> = {}) {
  const classes = Uint8Array.from(rows.join(""), Number);
  const grid = { width: rows[0].length, height: rows.length, classes };
  const { kind, readings } = inferLegend(grid, { of: (id) => priors[id] ?? {}, ...more });
  const spelled = readings.map(({ meanings }) =>
    [...meanings.subarray(0, Math.max(...classes) + 1)].map((meaning) => ".#SE"[meaning]).join("")
  );
  return [kind, ...spelled];
}

const MAZE = [
  "000000000",
  "021101110",
  "000101010",
  "011101010",
  "010001010",
  "011111030",
  "000000000",
];

Deno.test("shape alone tells wall from floor, and two lone classes are the ends", () => {
  assert.deepEqual(judged(MAZE), ["clear", "#.SE"]);
});

Deno.test("shape overrules a weak prior, but not what was given", () => {
  assert.deepEqual(judged(MAZE, [{ wall: -2 }, { wall: 2 }]), ["clear", "#.SE"]);
  assert.equal(judged(MAZE, [{ given: 0 }, { given: 1 }])[1], ".#SE");
});

Deno.test("a usual pair, or one class that suits an end, says which end is which", () => {
  assert.deepEqual(judged(MAZE, [], { pairs: [[3, 2]] }), ["clear", "#.ES"]);
  assert.deepEqual(judged(MAZE, [{}, {}, { goal: 1 }]), ["clear", "#.ES"]);
});

Deno.test("a drawn route is floor, and a border of its own class is wall", () => {
  const solved = [
    "000000000",
    "024401110",
    "000401010",
    "044401010",
    "040001010",
    "044443010",
    "000000000",
  ];
  assert.deepEqual(judged(solved), ["clear", "#.SE."]);
  const framed = ["4".repeat(11), ...MAZE.map((row) => `4${row}4`), "4".repeat(11)];
  assert.deepEqual(judged(framed, [{ wall: 2 }, { wall: -2 }]), ["clear", "#.SE#"]);
});

Deno.test("two classes that would do equally well are a close call", () => {
  const comb = ["0000000001", "0101010101", "0101010101", "0101010101", "0111111111"];
  const rows = [...comb.slice(0, 2), ...comb.slice(1, 4), ...comb.slice(3)];
  const [kind, ...readings] = judged(rows, [{ wall: 4 }, { wall: 4 }]);
  assert.deepEqual([kind, readings.sort()], ["close", ["#.", ".#"]]);
});

Deno.test("a chessboard is no maze", () => {
  const rows = Array.from({ length: 10 }, (_, y) => (y % 2 ? "01" : "10").repeat(5));
  assert.equal(judged(rows)[0], "no-maze");
});

Deno.test("a large grid is judged by its border and a window", () => {
  const rows = Array.from(
    { length: 601 },
    (_, y) =>
      y % 600 === 0 ? "1".repeat(601) : y % 2 ? `1${"0".repeat(599)}1` : `10${"1".repeat(599)}`,
  );
  const classes = Uint8Array.from(rows.join(""), Number);
  const { kind, readings } = inferLegend({ width: 601, height: 601, classes }, { of: () => ({}) });
  assert.deepEqual([kind, ...readings[0].meanings.subarray(0, 2)], ["clear", 0, 1]);
});
