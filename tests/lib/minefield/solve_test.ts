import assert from "node:assert/strict";
import type { Minefield } from "../../../formats/minefield/minefield.ts";
import { directionOf, positionsAlong } from "../../../lib/direction.ts";
import { explore } from "../../../lib/minefield/solve/explore.ts";
import { generateMinefield } from "../../../lib/minefield/generate/generate.ts";
import { MineWalk } from "../../../lib/minefield/rules.ts";
import { shortestSafeRoute } from "../../../lib/minefield/routes.ts";
import { solveMinefield } from "../../../lib/minefield/solve/solve.ts";
import { cellOf, cheapestRoute, countAt, provedBy, walkCarefully } from "./brute_force.ts";
import { fieldOf, randomFields } from "./fields.ts";

function outcomeOf(field: Minefield, path: string) {
  const walk = new MineWalk(field);
  for (const key of path) {
    assert.equal(walk.outcome, null);
    assert.ok(walk.move(directionOf(key)));
  }
  return walk.outcome;
}

/** One count and two counts stall on these. */
const NEEDING_SEARCH = [
  fieldOf("E...HH..", "........", "H..H....", "......H.", ".H.....S"),
  fieldOf(".HHH...", ".H.H.H.", ".......", "...E.H.", ".H.....", "HHH.H.S"),
];

Deno.test("noGuess agrees with brute force", () => {
  const answers = [...randomFields(1500), ...randomFields(600, 12)].map((field) => {
    const { noGuess } = solveMinefield(field);
    assert.equal(noGuess, walkCarefully(field).noGuess);
    return noGuess;
  });
  for (const kind of [true, false]) assert.ok(answers.filter((it) => it === kind).length > 500);
});

Deno.test("where two counts are not enough, the search finds the way", () => {
  for (const field of NEEDING_SEARCH) {
    const { noGuess, deductions } = solveMinefield(field, { explain: true });
    assert.deepEqual([noGuess, walkCarefully(field).noGuess], [true, true]);
    assert.ok(deductions!.some(({ reason }) => reason.kind === "search"));
  }
});

Deno.test("crossable, exposure and the shortest route agree with brute force", () => {
  for (const field of randomFields(200)) {
    const { crossable, exposure, noGuess, moves, path } = solveMinefield(field);
    const shortest = cheapestRoute(field, () => 1) - 1;
    assert.equal(crossable, shortest < Infinity);
    assert.equal(shortestSafeRoute(field)?.moves ?? Infinity, shortest);
    assert.equal(exposure ?? Infinity, cheapestRoute(field, (at) => Math.sign(countAt(field, at))));
    if (!noGuess) assert.equal(moves ?? Infinity, shortest);
    if (crossable) assert.equal(outcomeOf(field, path!), "won");
  }
});

Deno.test("each step of a no-guess walk is proved by the counts that the walk has shown", () => {
  for (const field of [...randomFields(400), ...NEEDING_SEARCH]) {
    const { noGuess, path } = solveMinefield(field);
    if (!noGuess) continue;
    const entry = cellOf(field, field.entry);
    const counts = new Map([[entry, countAt(field, entry)]]);
    for (const position of positionsAlong(field.entry, path!)) {
      const cell = cellOf(field, position);
      assert.ok(counts.has(cell) || provedBy(field, counts).safe.has(cell));
      counts.set(cell, countAt(field, cell));
    }
  }
});

Deno.test("deductions are true, cite only what is known by then, and cover the walk", () => {
  for (const field of [...randomFields(500, 12), ...NEEDING_SEARCH]) {
    const { noGuess, path, deductions } = solveMinefield(field, { explain: true });
    if (!noGuess) continue;
    const walk = [field.entry, ...positionsAlong(field.entry, path!)].map(String);
    const provedAt = new Map([[String(field.entry), 0], [String(field.exit), 0]]);
    for (const { move, safe, mines, reason } of deductions!) {
      const clues = Object.values(reason).flat().filter((value) => value.count !== undefined);
      assert.ok(clues.length > 0);
      for (const { at, count } of clues) {
        assert.ok(walk.slice(0, move! + 1).includes(String(at)));
        assert.equal(count, countAt(field, cellOf(field, at)));
      }
      if ("mines" in reason) assert.ok(reason.mines.every((at) => provedAt.has(String(at))));
      if (reason.kind === "pair") assert.ok(reason.shared > 0);
      assert.ok(safe.every((at) => field.mines[cellOf(field, at)] === 0));
      assert.ok(mines.every((at) => field.mines[cellOf(field, at)] === 1));
      for (const at of [...safe, ...mines]) provedAt.set(String(at), move!);
    }
    walk.forEach((at, moves) => assert.ok(moves === 0 || provedAt.get(at)! < moves));
  }
});

Deno.test("deductions stay the same when the hidden mines change and the counts do not", () => {
  const explained = (...rows: string[]) => solveMinefield(fieldOf(...rows), { explain: true });
  const [top, bottom] = [explained("E.H...", ".....S"), explained("E...H.", "..H..S")];
  assert.deepEqual([top.noGuess, bottom.noGuess], [false, false]);
  assert.deepEqual(top.deductions, bottom.deductions);
});

Deno.test("a field that cannot be crossed has no path and no exposure", () => {
  assert.deepEqual(solveMinefield(fieldOf("EHS")), {
    mines: 1,
    crossable: false,
    noGuess: false,
    exposure: null,
    moves: null,
    path: null,
  });
});

Deno.test("noGuess is still exact after a long walk over a large field", () => {
  const size = { width: 300, height: 300 };
  const field = generateMinefield({ seed: "large", size, density: 0.22 });
  assert.equal(outcomeOf(field, solveMinefield(field).path!), "won");
  // Walling in the exit makes the search try the whole edge of all that can be reached.
  field.mines[300 * 300 - 2] = field.mines[300 * 299 - 1] = 1;
  const { noGuess, visits } = explore(field);
  assert.equal(noGuess, false);
  assert.ok(visits.length > 50_000);
});

Deno.test("a made-up field is checked", () => {
  const field = fieldOf("E.", ".S");
  const faults = [
    { mines: new Uint8Array(3) },
    { mines: Uint8Array.of(0, 2, 0, 0) },
    { mines: Uint8Array.of(1, 0, 0, 0) },
    { exit: [0, 0] },
    { exit: [2, 1] },
    { width: 0.5 },
  ];
  for (const fault of faults) {
    assert.throws(() => solveMinefield({ ...field, ...fault } as Minefield), { fault: "usage" });
  }
});
