import assert from "node:assert/strict";
import { directionOf } from "../../../lib/direction.ts";
import { allCounts, MineWalk } from "../../../lib/minefield/rules.ts";
import { countAt } from "./brute_force.ts";
import { fieldOf, randomFields } from "./fields.ts";

const FIELD = fieldOf("E.H", "..S");

function after(keys: string, walk = new MineWalk(FIELD)) {
  for (const key of keys) walk.move(directionOf(key));
  return walk;
}

Deno.test("only visited cells show a count, even beside a zero", () => {
  assert.deepEqual([...after("").counts], [0, -1, -1, -1, -1, -1]);
  assert.deepEqual([...after("d").counts], [0, 1, -1, -1, -1, -1]);
});

Deno.test("a bump into the edge counts as a move", () => {
  const { position, moves, outcome } = after("wa");
  assert.deepEqual({ position, moves, outcome }, { position: [0, 0], moves: 2, outcome: null });
});

Deno.test("a mine loses and the exit wins", () => {
  assert.deepEqual([after("dd").outcome, after("dd").position], ["lost", [2, 0]]);
  assert.equal(after("dsd").outcome, "won");
});

Deno.test("a restored walk goes on as the original would", () => {
  const restored = new MineWalk(FIELD, { visited: [1, 4], position: [1, 1], moves: 2 });
  assert.deepEqual(after("d", restored), after("dsd"));
});

Deno.test("counts take in all eight neighbours, and none across an edge", () => {
  for (const field of randomFields(30)) {
    const expected = Array.from(field.mines, (mine, cell) => mine ? -1 : countAt(field, cell));
    assert.deepEqual([...allCounts(field)], expected);
  }
});
