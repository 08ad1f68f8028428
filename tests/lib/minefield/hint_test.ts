import assert from "node:assert/strict";
import { Deducer } from "../../../lib/minefield/deduce/deducer.ts";
import { generateMinefield } from "../../../lib/minefield/generate/generate.ts";
import { findSafeCell, hintFrom } from "../../../lib/minefield/deduce/hint.ts";
import { minesAround } from "../../../lib/minefield/rules.ts";
import { cellOf, countAt, neighbours, walkCarefully } from "./brute_force.ts";
import { fieldOf, randomFields, seenOf } from "./fields.ts";

/** The hint where `o` marks the visited cells beside the entry. */
function hintFor(rows: string[], position: [number, number] = [0, 0]) {
  const field = fieldOf(...rows.map((row) => row.replaceAll("o", ".")));
  const visited = [...rows.join("")].flatMap((letter, cell) => "Eo".includes(letter) ? [cell] : []);
  const counts = new Map(visited.map((cell) => [cell, countAt(field, cell)]));
  return findSafeCell({ ...seenOf(field, counts), position });
}

Deno.test("following hints reaches the exit exactly when no guess is needed", () => {
  const kinds = new Set<string>();
  for (const field of randomFields(500)) {
    const [entry, exit] = [cellOf(field, field.entry), cellOf(field, field.exit)];
    const counts = new Map([[entry, countAt(field, entry)]]);
    for (let position = field.entry; !counts.has(exit);) {
      const hint = findSafeCell({ ...seenOf(field, counts), position });
      if (!hint) break;
      const cell = cellOf(field, position = hint.cell);
      assert.ok(!field.mines[cell] && !counts.has(cell));
      assert.ok(neighbours(field, cell, false).some((other) => counts.has(other)));
      counts.set(cell, countAt(field, cell));
      kinds.add(hint.reason.kind);
    }
    assert.equal(counts.has(exit), walkCarefully(field).noGuess);
  }
  assert.deepEqual([...kinds].sort(), ["exit", "pair", "satisfied", "search", "zero"]);
});

Deno.test("a hint is near the walker, and on the way to the exit", () => {
  assert.deepEqual(hintFor(["..Eoo...", "........", ".......S"], [4, 0]), {
    cell: [5, 0],
    reason: { kind: "zero", clue: { at: [4, 0], count: 0 } },
  });
});

Deno.test("a hint from two counts names both", () => {
  assert.deepEqual(hintFor(["Eo...", "H....", "....S"], [1, 0]), {
    cell: [2, 0],
    reason: {
      kind: "pair",
      clue: { at: [1, 0], count: 1 },
      other: { at: [0, 0], count: 1 },
      shared: 1,
      mines: [],
    },
  });
});

Deno.test("there is no hint when the walker must guess", () => {
  assert.equal(hintFor(["E..", "H.S"]), null);
});

Deno.test("made-up counts and positions are checked", () => {
  const seen = seenOf(fieldOf("E.S"), new Map([[0, 0]]));
  const faults = [{ counts: Int8Array.of(0) }, { counts: Int8Array.of(9, 0, 0) }];
  for (const fault of [...faults, { position: [3, 0] as const }]) {
    assert.throws(() => findSafeCell({ ...seen, ...fault }), { fault: "usage" });
  }
});

Deno.test("a deducer that is kept through a walk gives safe hints all the way", () => {
  const field = generateMinefield({ seed: "kept", difficulty: 5 });
  const deducer = new Deducer(field, { explains: true });
  for (let [x, y] = field.entry; `${[x, y]}` !== `${field.exit}`;) {
    deducer.see(x, y, minesAround(field, x, y));
    [x, y] = hintFrom(deducer, [x, y])!.cell;
    assert.equal(field.mines[y * field.width + x], 0);
  }
});
