import assert from "node:assert/strict";
import { Deducer } from "../../../lib/minefield/deduce/deducer.ts";
import { randomFor } from "../../../lib/random.ts";
import { cellOf, countAt, type Counts, provedBy } from "./brute_force.ts";
import { randomFields } from "./fields.ts";

Deno.test("told only counts, in any order, the deducer proves just what brute force does", () => {
  const random = randomFor("scattered visits");
  for (const field of randomFields(150, 6)) {
    const { width, height, entry, exit } = field;
    const deducer = new Deducer({ width, height, entry, exit });
    const counts: Counts = new Map();
    for (let cell = cellOf(field, entry), turn = 0; turn < 14; turn++) {
      if (!field.mines[cell]) {
        counts.set(cell, countAt(field, cell));
        deducer.see(cell % width, Math.floor(cell / width), counts.get(cell)!);
      }
      cell = random.below(width * height);
      if (turn % 3 === 0) deducer.nextSafe();
      if (turn < 8) continue;
      deducer.deduceAll();
      const { safe, mines } = provedBy(field, counts);
      field.mines.forEach((_, at) => {
        const [x, y] = [at % width, Math.floor(at / width)];
        assert.equal(deducer.isSafe(x, y), safe.has(at) || counts.has(at));
        assert.equal(deducer.isMine(x, y), mines.has(at));
      });
      assert.equal(deducer.isUnsure, false);
    }
  }
});

Deno.test("the next safe cell is offered until it is visited", () => {
  const deducer = new Deducer({ width: 4, height: 1, entry: [0, 0], exit: [3, 0] });
  deducer.see(0, 0, 0);
  assert.deepEqual([deducer.nextSafe(), deducer.nextSafe()], [[1, 0], [1, 0]]);
  deducer.see(1, 0, 1);
  assert.deepEqual([deducer.nextSafe(), deducer.isMine(2, 0)], [null, true]);
});

Deno.test("on counts too knotted to search, it stops, stays sound and says that it is unsure", () => {
  const side = 60;
  const random = randomFor("knot");
  const isClue = (cell: number) => (cell + Math.floor(cell / side)) % 2 === 0 && cell % 3 !== 1;
  const mines = Uint8Array.from(
    { length: side * side },
    (_, at) => isClue(at) ? 0 : random.below(2),
  );
  const layout = { width: side, height: side, entry: [0, 0], exit: [2, 0] } as const;
  const deducer = new Deducer(layout);
  const positions = Array.from(mines, (_, at) => [at % side, Math.floor(at / side)] as const);
  positions.forEach(([x, y], at) =>
    isClue(at) && deducer.see(x, y, countAt({ ...layout, mines }, at))
  );
  deducer.deduceAll();
  assert.equal(deducer.isUnsure, true);
  positions.forEach(([x, y], at) =>
    assert.ok(!(mines[at] ? deducer.isSafe(x, y) : deducer.isMine(x, y)))
  );
});
