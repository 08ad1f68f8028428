import assert from "node:assert/strict";
import { countMines } from "../../../formats/minefield/minefield.ts";
import { generateMinefield } from "../../../lib/minefield/generate/generate.ts";
import { mineRisks } from "../../../lib/minefield/deduce/risk.ts";
import { allCounts } from "../../../lib/minefield/rules.ts";
import { cellOf, chances, countAt, neighbours } from "./brute_force.ts";
import { fieldOf, randomFields, seenOf } from "./fields.ts";

Deno.test("risks are those of all the fields that fit the counts and the total", () => {
  let uncertain = 0;
  for (const field of randomFields(400, 4)) {
    const visited = [...field.mines.keys()].filter((cell) =>
      cell === cellOf(field, field.entry) || (cell % 7 === 3 && !field.mines[cell])
    );
    const counts = new Map(visited.map((cell) => [cell, countAt(field, cell)]));
    const expected = chances(field, counts, countMines(field));
    const risks = mineRisks(seenOf(field, counts), countMines(field));
    const steps = [...field.mines.keys()].filter((cell) =>
      !counts.has(cell) && neighbours(field, cell, false).some((other) => counts.has(other))
    );
    assert.deepEqual(risks.map(({ cell }) => cellOf(field, cell)), steps);
    risks.forEach(({ chance }, at) => assert.ok(Math.abs(chance - expected[steps[at]]) < 1e-12));
    uncertain += risks.filter(({ chance }) => chance > 0 && chance < 1).length;
  }
  assert.ok(uncertain > 200);
});

Deno.test("an edge too long to count still gets chances that never deny the truth", () => {
  const size = { width: 2000, height: 5 };
  const field = generateMinefield({ seed: "edge", size, density: 0.3, guarantee: "none" });
  const counts = allCounts(field).map((count, cell) => cell % 3 === 0 && cell < 6000 ? count : -1);
  const risks = mineRisks({ ...field, counts }, countMines(field));
  assert.ok(risks.filter(({ chance }) => chance > 0 && chance < 1).length > 900);
  for (const { cell, chance } of risks) {
    assert.ok(Math.abs(chance - field.mines[cellOf(field, cell)]) < 1);
  }
});

Deno.test("a total that cannot be is refused", () => {
  const seen = seenOf(fieldOf("E..", "H.S"), new Map([[0, 1]]));
  for (const total of [0, 3, -1]) assert.throws(() => mineRisks(seen, total), { fault: "usage" });
});
