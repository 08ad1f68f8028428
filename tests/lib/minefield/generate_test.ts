import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { countMines } from "../../../formats/minefield/minefield.ts";
import { writeMinefield } from "../../../formats/minefield/write.ts";
import { generateMinefield, layMinefield } from "../../../lib/minefield/generate/generate.ts";
import { type FieldOptions, resolveFieldOptions } from "../../../lib/minefield/generate/options.ts";
import { shortestSafeRoute } from "../../../lib/minefield/routes.ts";
import { solveMinefield } from "../../../lib/minefield/solve/solve.ts";
import { textOf } from "../../support/tauler.ts";
import { cheapestRoute, walkCarefully } from "./brute_force.ts";
import { fieldOf } from "./fields.ts";

const size = (width: number, height: number) => ({ width, height });

const series = (amount: number, options: FieldOptions) =>
  Array.from(
    { length: amount },
    (_, at) => generateMinefield({ ...options, seed: "test", index: at + 1 }),
  );

/** Checks that the fields are exactly `kinds` different ones, about equally often. */
function assertUniform(options: FieldOptions, kinds: number) {
  const each = 60;
  const tally = Map.groupBy(series(kinds * each, options), ({ mines }) => mines.join(""));
  assert.equal(tally.size, kinds);
  const chiSquared = [...tally.values()].reduce(
    (sum, { length }) => sum + (length - each) ** 2 / each,
    0,
  );
  assert.ok(Math.abs(chiSquared - (kinds - 1)) < 4 * Math.sqrt(2 * (kinds - 1)), `${chiSquared}`);
}

/** Every 4x3 field with three mines. */
function allSmallFields() {
  return Array.from({ length: 1024 }, (_, bits) => bits.toString(2).padStart(10, "0"))
    .filter((digits) => digits.replaceAll("0", "").length === 3)
    .map((digits) => `E${digits.replaceAll("0", ".").replaceAll("1", "H")}S`)
    .map((letters) => fieldOf(...letters.match(/.{4}/g)!));
}

Deno.test("without a guarantee, every placement is equally likely", () => {
  assertUniform({ size: size(4, 3), mines: 3, guarantee: "none" }, 120);
});

Deno.test("where redrawing works, every field that keeps the promise is equally likely", () => {
  const options = { size: size(4, 3), mines: 3 };
  const all = allSmallFields();
  const crossable = all.filter((field) => cheapestRoute(field, () => 1) < Infinity);
  assertUniform({ ...options, guarantee: "path" }, crossable.length);
  assertUniform(options, all.filter((field) => walkCarefully(field).noGuess).length);
});

Deno.test("brute force confirms redrawn and repaired no-guess fields", () => {
  for (
    const [width, height, mines] of [[6, 6, 8], [8, 5, 16], [12, 9, 40], [11, 11, 70], [3, 20, 9]]
  ) {
    for (const field of series(25, { size: size(width, height), mines })) {
      assert.equal(countMines(field), mines);
      assert.deepEqual([field.entry, field.exit], [[0, 0], [width - 1, height - 1]]);
      assert.ok(walkCarefully(field).noGuess);
    }
  }
});

Deno.test("dense fields have no highway, and no side of them is left bare", () => {
  for (const [mines, least] of [[99, 20], [170, 30]]) {
    const fields = series(100, { mines });
    const solutions = fields.map((field) => solveMinefield(field));
    assert.ok(solutions.every(({ noGuess }) => noGuess));
    assert.ok(solutions.reduce((sum, { exposure }) => sum + exposure!, 0) / 100 > least);
    for (let row = 2; row < 14; row++) {
      const inRow = fields.map((field) =>
        countMines({ mines: field.mines.subarray(30 * row, 30 * row + 30) })
      );
      const share = inRow.reduce((a, b) => a + b) / 100 / (mines / 16);
      assert.ok(share > 0.8 && share < 1.2, `row ${row} has ${share} of its share`);
    }
  }
});

Deno.test("a safe route is kept at every number of mines that leaves room for one", () => {
  for (const [width, height] of [[2, 2], [2, 9], [7, 5], [14, 12]]) {
    for (let mines = 0; mines <= (width - 1) * (height - 1); mines++) {
      const [field] = series(1, { size: size(width, height), mines, guarantee: "path" });
      assert.equal(countMines(field), mines);
      assert.notEqual(shortestSafeRoute(field), null);
    }
  }
});

Deno.test("the default density gives way on the narrowest and smallest fields", () => {
  for (
    const [width, height] of [[1, 2], [2, 1], [1, 50], [50, 1], [2, 2], [2, 30], [3, 3], [3, 8], [
      4,
      4,
    ]]
  ) {
    for (const difficulty of [1, 3]) {
      const [field] = series(1, { size: size(width, height), difficulty });
      assert.ok(walkCarefully(field).noGuess);
    }
  }
});

Deno.test("without a guarantee, all but the ends can be mines", () => {
  const [field] = series(1, { size: size(3, 2), mines: 4, guarantee: "none" });
  assert.deepEqual([...field.mines], [0, 1, 1, 1, 1, 0]);
});

Deno.test("the largest field can be made, and a larger one is refused", () => {
  assert.equal(countMines(series(1, { size: size(2048, 2048), mines: 1000 })[0]), 1000);
  assert.throws(() => series(1, { size: size(2049, 2048) }), /limit of 4,194,304 cells/);
});

Deno.test("more mines than there is room for are refused at once", () => {
  assert.throws(() => resolveFieldOptions({ mines: 436 }), /room for 435 mines/);
  assert.throws(() => resolveFieldOptions({ mines: 436, guarantee: "path" }), /room for 435 mines/);
  assert.throws(() => resolveFieldOptions({ density: 1, guarantee: "none" }), /room for 478 mines/);
});

Deno.test("a request that proves too dense stops, and says what to lower", () => {
  for (const options of [{ mines: 435 }, { size: size(2, 2), mines: 1 }]) {
    assert.throws(() => series(1, options), { fault: "usage", mend: /lower --mines/ });
  }
});

Deno.test("options that make no sense are refused", () => {
  const faults = [
    { mines: -1 },
    { mines: 1.5 },
    { density: NaN },
    { mines: 1, density: 0.1 },
    { difficulty: 6 },
    { guarantee: "easy" },
    { size: size(1, 1) },
    { size: size(0, 9) },
    { index: 0 },
    { seed: 1 },
  ];
  for (const fault of faults) {
    assert.throws(() => generateMinefield({ seed: "1", ...fault as FieldOptions }), {
      fault: "usage",
    });
  }
});

Deno.test("explicit options override a preset, and resolved ones give the same field", () => {
  const options = { difficulty: 5, size: size(15, 16) };
  const resolved = resolveFieldOptions(options);
  assert.deepEqual(resolved, { size: size(15, 16), mines: 85, guarantee: "no-guess" });
  assert.deepEqual(series(2, resolved), series(2, options));
  assert.deepEqual(resolveFieldOptions({ difficulty: 1, density: 0.25 }).mines, 20);
});

Deno.test("a seed's fields never change", () => {
  assert.equal(
    textOf(writeMinefield(generateMinefield({ seed: "1", size: size(8, 4), mines: 6 }))),
    "8 4\nE.....H.\n.......H\n...H....\nH.HH...S\n",
  );
  const pinned: [FieldOptions, string][] = [
    [{ difficulty: 1 }, "f8806af447800ac4"],
    [{ difficulty: 2 }, "2c85d5d51ad84566"],
    [{}, "998be7ceb693b9b4"],
    [{ difficulty: 4 }, "64823b19b6b434de"],
    [{ difficulty: 5 }, "c8e0d69c378289b0"],
    [{ mines: 360 }, "ec9e9389bdef8977"],
    [{ size: size(6, 6), mines: 19 }, "76988a1fef65c991"],
    [{ size: size(100, 100), density: 0.24 }, "0122b093ff5cf872"],
    [{ guarantee: "none" }, "1a792fa36485ee42"],
    [{ guarantee: "path" }, "456ed649901a74ae"],
    [{ guarantee: "path", mines: 220 }, "3dcd6c8c827d9fb9"],
    [{ guarantee: "path", mines: 435 }, "a25662bddadf7e8a"],
  ];
  for (const [options, expected] of pinned) {
    const hash = createHash("sha256");
    for (const field of series(10, options)) hash.update(writeMinefield(field));
    assert.equal(hash.digest("hex").slice(0, 16), expected, JSON.stringify(options));
  }
});

Deno.test("a field's attempts can be followed, which does not change it", () => {
  let attempts = 0;
  const options = { seed: "1", mines: 130 };
  assert.deepEqual(layMinefield(options, () => attempts++), generateMinefield(options));
  assert.ok(attempts > 1);
});
